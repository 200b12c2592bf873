import type { View } from '@nobunaga/protocol'
import { Client, ok, signUp, type Reply } from '../../apps/server/test/support/client.ts'
import { ServerProcess } from '../../apps/server/test/support/process.ts'
import { people, startGame, TestGame } from '../../apps/server/test/support/table.ts'
import { printTable } from './figures.ts'
import { mainThreadMs } from './usage.ts'

/** What it costs to read a game in which everyone has repeated all that they may. */
export async function longest(): Promise<void> {
  const server = await ServerProcess.start({ RATE_LIMIT: 'off' })
  try {
    const { id, version } = await playWastefully(await crowdedTable(server.url))
    await server.restart()
    await (await startGame(server.url, 5)).finish()
    const rows = []
    for (const [Read, part] of Object.entries({
      First: '',
      Again: '',
      Position: '/positions/40',
    })) {
      const before = mainThreadMs(server.child?.pid as number)
      await ok(new Client(server.url).get(`/games/${id}${part}`))
      rows.push({ Read, 'CPU, ms': mainThreadMs(server.child?.pid as number) - before })
    }
    printTable(`A game of ${version} events, in the embedded database`, rows)
  } finally {
    await server.remove()
  }
}

/** Resolves to how often it went well. */
async function repeat(change: () => Promise<Reply>, undo: () => Promise<Reply>): Promise<number> {
  let count = 0
  for (; (await change()).status === 200; count++) await ok(undo())
  return count
}

/** As many accounts as may come and go, until five players start. */
async function crowdedTable(url: string): Promise<TestGame> {
  const [host, ...friends] = (await people(url, 5)) as [Client, ...Client[]]
  const table = { seats: 5, listed: true, rules: { secondPreparation: 'full' } }
  const { id } = await ok(host.post('/games', table))
  const join = (player: Client) => () => player.post(`/games/${id}/join`, {})
  const leave = (player: Client) => () => player.delete(`/games/${id}/seats/1`)
  for (const friend of friends) await join(friend)().then(leave(friend))
  for (let admitted = true; admitted;) {
    const visitor = await signUp(url, 'Visitor')
    admitted = (await repeat(join(visitor), leave(visitor))) > 0
  }
  for (const friend of friends) await ok(join(friend)())
  const bySeat: Client[] = []
  for (const one of [host, ...friends]) bySeat[(await ok(one.get(`/games/${id}`))).you] = one
  return new TestGame(id, bySeat)
}

async function playWastefully(game: TestGame): Promise<View> {
  const choices = `${game.path}/choices`
  const cancel = `${game.path}/cancel`
  for (const player of game.players)
    await repeat(
      () => player.post(cancel),
      () => player.delete(cancel),
    )
  for (;;) {
    for (const [seat, player] of game.players.entries()) {
      const { version, candidates, turn } = await game.view(seat)
      const moves = seat === turn ? [] : candidates
      await repeat(
        () => player.put(choices, { version, moves }),
        () => player.delete(choices),
      )
    }
    const view = await game.move()
    if (view.status !== 'playing') return view
  }
}
