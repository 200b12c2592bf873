import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, onTestFinished, test } from 'vitest'
import { ACCOUNT_LOG } from '../../support/account-log.ts'
import { Client, ok } from '../../support/client.ts'
import { secretOf } from '../../support/mailbox.ts'
import { NEUTRAL_FOLDER as cwd, nobunaga, PROGRAM, ServerProcess } from '../../support/process.ts'
import { pushKeys, startReceiver } from '../../support/receiver.ts'
import { freshDatabase, startServer } from '../../support/server.ts'
import { startGame, TestGame } from '../../support/table.ts'

test('a running game moves from a laptop to a server at a new address', async () => {
  const receiver = await startReceiver()
  onTestFinished(receiver.stop)
  const laptop = await ServerProcess.start({ OUTBOUND_ALLOW: receiver.host })
  onTestFinished(() => laptop.remove())
  const game = await startGame(laptop.url, 3)
  const { moveCount } = await game.playUntil((view) => view.moveCount >= 10)
  await ok(game.players[0]!.put('/me/push', { endpoint: receiver.open().url, keys: pushKeys() }))
  const { ask, pushKey } = await ok(game.players[0]!.get('/me/notices'))
  expect(ask).toBe(false)

  // nobunaga backup - | ssh server nobunaga restore - --without-log
  const env = {
    ...(await freshDatabase()),
    PUBLIC_URL: 'https://play.example.org',
    OUTBOUND_ALLOW: receiver.host,
    ACCOUNT_LOG,
  }
  const backup = spawn(process.execPath, [PROGRAM, 'backup', '-'], {
    cwd,
    env: { ...laptop.env, ACCOUNT_LOG },
  })
  const restore = spawn(process.execPath, [PROGRAM, 'restore', '-', '--without-log'], { cwd, env })
  backup.stdout.pipe(restore.stdin)
  const exits = await Promise.all([backup, restore].map((child) => once(child, 'exit')))
  expect(exits.map(([code]) => code)).toEqual([0, 0])

  const server = await startServer(env)
  onTestFinished(server.stop)
  const players: Client[] = []
  for (const line of (await nobunaga(['sign-in-links', '--all'], env)).stdout.trim().split('\n')) {
    const [, id, link] = line.split('\t')
    expect(new URL(link!).origin).toBe(env.PUBLIC_URL)
    const { token } = await ok(server.nobody.post('/sign-ins', { secret: secretOf(link!) }))
    players[game.players.findIndex((player) => player.id === id)] = new Client(server.url, token)
  }
  expect(await ok(players[0]!.get('/me/notices'))).toMatchObject({ ask: true, pushKey })
  const moved = new TestGame(game.id, players)
  expect((await moved.view()).moveCount).toBe(moveCount)
  expect((await moved.finish()).status).toBe('finished')
})
