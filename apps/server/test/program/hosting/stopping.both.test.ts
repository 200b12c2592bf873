import { once } from 'node:events'
import { Agent, request } from 'node:http'
import { json } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { Client } from '../../support/client.ts'
import { withDatabase } from '../../support/dump.ts'
import { nobunaga, ServerProcess } from '../../support/process.ts'
import { freshDatabase, removeDatabase } from '../../support/server.ts'
import { startGame } from '../../support/table.ts'

test(
  'SIGTERM answers the move under way, says goodbye to sockets and exits cleanly',
  { timeout: 70_000 },
  async () => {
    const env = await freshDatabase()
    const server = await ServerProcess.start(env)
    onTestFinished(() => server.remove().then(() => removeDatabase(env)))
    const game = await startGame(server.url)
    const socket = await new Client(server.url).socket()
    const { player, view } = await game.turn()

    const headers = {
      authorization: `Bearer ${player.token}`,
      'content-type': 'application/json',
      expect: '100-continue',
    }
    // Like a proxy, it never hangs up by itself.
    const agent = Object.assign(new Agent({ keepAlive: true }), { keepSocketAlive: () => true })
    const moving = request(`${server.url}/api${game.path}/moves`, {
      method: 'POST',
      headers,
      agent,
    })
    await once(moving, 'continue')
    const exit = server.kill('SIGTERM')
    expect(await socket.closed).toBe(1001)
    moving.end(JSON.stringify({ version: view.version, move: view.legalMoves[0] }))
    const [reply] = await once(moving, 'response')
    expect(await json(reply)).toMatchObject({ moveCount: 1 })
    expect(await exit).toBe(0)

    await withDatabase(env, async ({ query }) => {
      expect(await query(`select type from events where type like 'take-%'`)).toHaveLength(1)
      await query(`insert into migrations values ('999-future')`)
    })
    expect(await nobunaga(['serve'], server.env)).toMatchObject({
      code: 1,
      stderr:
        'The database was written by a newer release (it has 999-future). Upgrade this program.\n',
    })
  },
)
