import { execFile } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { VERSION } from '../../src/base/version.ts'
import { ok, signUp } from '../support/client.ts'
import { ServerProcess } from '../support/process.ts'

const ROOT = fileURLToPath(new URL('../../../..', import.meta.url))
const outside = mkdtempSync(join(tmpdir(), 'nobunaga-package-'))
afterAll(() => rmSync(outside, { recursive: true }))

/** As in a user's shell: `npm test` hands down the checkout's own folders and tools. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(package|lifecycle|config_(\w+_)?prefix)|NODE_(ENV|PATH)|GIT_)/.test(name),
    ),
  ),
  PATH: process.env.PATH!.replace(/[^:]*node_modules[^:]*:/g, ''),
  npm_config_audit: 'false',
  // The same sources were built a moment ago. A file that git lacks would miss this cache.
  TURBO_CACHE_DIR: join(ROOT, '.turbo/cache'),
}

async function run(cwd: string, program: string, ...args: string[]) {
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout
}

async function tarball() {
  await run(ROOT, 'npm', 'pack', '--ignore-scripts', '--pack-destination', outside)
  return join(outside, `nobunaga-${VERSION}.tgz`)
}

/** A repository of the working tree, so that changes are tested before they are committed. */
async function gitUrl() {
  const repository = join(outside, 'repository')
  await run(outside, 'git', 'init', '--bare', repository)
  const git = (...args: string[]) =>
    run(ROOT, 'git', '--git-dir', repository, '--work-tree', ROOT, ...args)
  await git('-c', 'core.compression=0', 'add', '.')
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org']
  await git(...author, 'commit', '--no-gpg-sign', '--no-verify', '--message=Test')
  return `git+${pathToFileURL(repository)}`
}

test.each([
  ['a tarball', tarball],
  ['a git URL', gitUrl],
])(
  'installed from %s, it serves a game against bots to its end, across a restart',
  { timeout: 900_000 },
  async (_, source) => {
    const prefix = join(outside, source.name)
    mkdirSync(prefix)
    await run(
      prefix,
      'npm',
      'install',
      '--global',
      '--prefix',
      prefix,
      '--prefer-offline',
      await source(),
    )
    const program = join(prefix, 'bin/nobunaga')
    expect(await run(prefix, program, '--version')).toBe(`${VERSION}\n`)

    const installed = (file: string) =>
      readFileSync(join(prefix, 'lib/node_modules/nobunaga', file), 'utf8')
    expect(installed('LICENSE')).toContain('MIT')
    expect(installed('node_modules/@fontsource-variable/noto-sans-jp/LICENSE')).toContain('SIL')
    expect(installed('apps/server/dist/licenses.md')).toMatch(/## fastify - [^#]*Copyright/)
    expect(installed('apps/web/dist/licenses.md')).toMatch(/## vue-router - [^#]*Copyright/)

    const server = await ServerProcess.start({}, program)
    onTestFinished(() => server.remove())
    const script = /src="(\/assets\/[^"]+\.js)"/.exec(await (await fetch(server.url)).text())![1]
    expect((await fetch(server.url + script)).headers.get('content-type')).toContain('javascript')

    const player = await signUp(server.url, 'Ranmaru 蘭丸 🐱')
    const { id } = await ok(player.post('/games', { seats: 3, bots: ['easy', 'normal'] }))
    async function playUntil(done: (view: any) => boolean) {
      const socket = await player.socket()
      socket.ws.on('error', () => undefined)
      for (let view = await socket.watch(id); ; view = await socket.view()) {
        if (done(view)) return view
        const [move] = view.legalMoves
        if (move) await ok(player.post(`/games/${id}/moves`, { version: view.version, move }))
      }
    }

    const before = await playUntil((view) => view.moveCount >= 10)
    await server.restart()
    expect((await ok(player.get(`/games/${id}`))).moveCount).toBeGreaterThanOrEqual(
      before.moveCount,
    )
    const { result } = await playUntil((view) => view.status === 'finished')
    expect(result.scores).toHaveLength(3)
    expect((await fetch(`${server.url}/api/games/${id}/picture`)).status).toBe(200)
  },
)
