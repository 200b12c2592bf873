import { chooseMove } from '@nobunaga/bots'
import { byFaction, replay } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { ok } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'

const server = useServer()

test('a group keeps the highest head start that a whole table beat, and a rematch can raise it', async () => {
  const friends = [await server.signUp(), await server.signUp()] as const
  const { id: group, invite } = await ok(friends[0].post('/groups', { name: 'Thursday' }))
  await ok(friends[1].post(`/groups/${group}/join`, { invite }))
  const best = async () => (await ok(friends[1].get(`/groups/${group}/best`))).best

  /** With cards that are worth so much, two good players both win most games. */
  async function playTo(winners: number, headStart: number, value: number) {
    const cards = byFaction(() => ({ count: 10, first: value, second: value }))
    for (;;) {
      const rules = { headStart, cards, secondPreparation: 'full' }
      const game = await server.startGame([...friends], { group, rules })
      expect((await game.view()).board.nobunaga.score).toBe(headStart)
      while ((await game.view()).status === 'playing') {
        const { player, view } = await game.turn()
        const move = chooseMove(replay(await game.record()).steps.at(-1)!.game, 'normal')
        await ok(player.post(`${game.path}/moves`, { version: view.version, move }))
      }
      if ((await game.view()).result.winners.length === winners) return game
    }
  }

  const lost = await playTo(0, 12, 0)
  expect([(await lost.view()).result.nobunaga, await best()]).toEqual([12, null])
  const won = await playTo(2, 3, 20)
  expect(await best()).toEqual({ headStart: 3, game: won.id })

  const harder = await ok(friends[0].post(`${won.path}/rematch?headStart=6`))
  const joined = await ok(friends[1].post(`${won.path}/rematch?headStart=9`))
  expect([joined.id, joined.rules.headStart]).toEqual([harder.id, 6])
  expect((await ok(friends[0].post(`${lost.path}/rematch`))).rules.headStart).toBe(12)
})
