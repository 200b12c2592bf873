import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { Client, ok } from '../../support/client.ts'
import { startCluster } from '../../support/cluster.ts'
import { nobunaga, ServerProcess } from '../../support/process.ts'
import type { Env } from '../../support/server.ts'
import { mountSmallDisk } from '../../support/small-disk.ts'
import { people, startGame, type TestGame } from '../../support/table.ts'
import { freshDataDir } from '../../support/template.ts'

async function databaseOn(disk: string): Promise<Env> {
  if (process.env.TEST_DATABASE === 'postgres') {
    const cluster = await startCluster({}, disk)
    onTestFinished(cluster.remove)
    return { DATABASE_URL: cluster.url }
  }
  return { DATA_DIR: await freshDataDir(disk) }
}

test('a full disk loses nothing acknowledged, and play goes on once there is room', async () => {
  const disk = mountSmallDisk(160)
  onTestFinished(disk.remove)
  const env = await databaseOn(disk.path)
  const server = await ServerProcess.start({ ...env, RATE_LIMIT: 'off' })
  onTestFinished(() => server.remove())
  const friends = await people(server.url, 4)
  const acknowledged = new Map<TestGame, number>()
  let game = await startGame(server.url, friends)

  async function playOn() {
    const { moveCount, status } = await game.move()
    acknowledged.set(game, moveCount)
    if (status === 'finished') game = await startGame(server.url, friends)
  }

  await playOn()
  disk.fill()
  await expect(async () => {
    for (let moves = 0; moves < 2000; moves++) await playOn()
  }).rejects.toThrow(/^503 .*unavailable/)
  await expect.poll(() => server.output, { timeout: 60_000 }).toContain('No space left on device')

  const { code, stderr } = await nobunaga(['backup', join(disk.path, 'backup')], env)
  expect([code, stderr]).toEqual([1, expect.stringContaining('The disk is full')])
  expect(readdirSync(disk.path).filter((name) => name.startsWith('backup'))).toEqual([])

  disk.free()
  await expect
    .poll(async () => (await new Client(server.url).get('/health')).status, { timeout: 60_000 })
    .toBe(200)
  game = await startGame(server.url, friends)
  await playOn()
  await server.restart()
  for (const [{ path }, moveCount] of acknowledged)
    expect((await ok(friends[0]!.get(path))).moveCount).toBeGreaterThanOrEqual(moveCount)
  expect(await nobunaga(['verify'], env)).toMatchObject({ code: 0 })
})
