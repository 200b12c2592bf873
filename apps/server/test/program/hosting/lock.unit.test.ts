import { spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  chownSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { openEmbedded } from '../../../src/base/db/embedded.ts'
import { FolderLocked, ForeignFolder, lockFolder } from '../../../src/base/db/lock.ts'

function newFolder(name = 'data') {
  const parent = mkdtempSync(join(tmpdir(), 'lock-'))
  onTestFinished(() => rmSync(parent, { recursive: true }))
  mkdirSync(join(parent, name))
  return join(parent, name)
}

test.each([
  ['a short path', 'data'],
  ['a path too long for a socket', '信長'.repeat(30)],
])('one process has a folder with %s, at a socket for its owner alone', async (_, name) => {
  const folder = newFolder(name)
  const lock = await lockFolder(folder)
  const refusal = await lockFolder(folder).catch((error) => error)
  expect(refusal).toBeInstanceOf(FolderLocked)
  expect(statSync(dirname(refusal.holder)).mode & 0o777).toBe(0o700)
  await lock.release()
  await (await lockFolder(folder)).release()
  rmSync(dirname(refusal.holder), { recursive: true })
})

test('of many that start at once, at most one goes on', async () => {
  const folder = newFolder()
  const outcomes = await Promise.allSettled(Array.from({ length: 8 }, () => lockFolder(folder)))
  const locks = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : []))
  expect(locks.length).toBeLessThanOrEqual(1)
  await locks[0]?.release()
})

test('a frozen holder keeps the lock, and a killed one loses it', async () => {
  const folder = newFolder()
  const source = new URL('../../../src/base/db/lock.ts', import.meta.url).href
  const script = `await (await import(process.argv[1])).lockFolder(process.argv[2]); console.log(); process.stdin.resume()`
  const holder = spawn(process.execPath, [
    '--import=tsx',
    '--input-type=module',
    '-e',
    script,
    source,
    folder,
  ])
  onTestFinished(() => void holder.kill('SIGKILL'))
  await once(holder.stdout, 'data')
  holder.kill('SIGSTOP')
  await expect(lockFolder(folder)).rejects.toThrow(FolderLocked)
  holder.kill('SIGKILL')
  await once(holder, 'exit')
  await (await lockFolder(folder)).release()
  expect(readdirSync(join(folder, 'lock'))).toEqual([])
})

test('a link in the place of the lock is not followed', async () => {
  const folder = newFolder()
  symlinkSync(newFolder(), join(folder, 'lock'))
  await expect(lockFolder(folder)).rejects.toThrow(ForeignFolder)
})

test('root does not open another user’s database', async () => {
  const folder = newFolder()
  mkdirSync(join(folder, 'pglite-0.6'))
  if (process.getuid!() === 0) chownSync(join(folder, 'pglite-0.6'), 65534, 65534)
  const asRoot = vi.spyOn(process, 'getuid').mockReturnValue(0)
  onTestFinished(() => asRoot.mockRestore())
  await expect(openEmbedded(folder)).rejects.toThrow(ForeignFolder)
})
