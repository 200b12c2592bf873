import { SAMPLE_GAME } from '@nobunaga/bots'
import { expect, onTestFinished, test, vi } from 'vitest'
import { ok } from '../../support/client.ts'
import { playFor } from '../../support/season.ts'
import { useServer } from '../../support/server.ts'

const server = useServer()
const SOON = { timeout: 60_000 }

test('beside one account’s strong bots and reviews, another’s bot, stand-in and review are served', async () => {
  const greedy = await server.signUp()
  const other = await server.signUp()
  // The greedy account's searches never end, so the other is served only by passing them.
  const { botPool } = server
  const run = botPool.run.bind(botPool)
  const held: string[] = []
  let giveUp: (error: Error) => void
  const never = new Promise((_, reject) => (giveUp = reject))
  vi.spyOn(botPool, 'run').mockImplementation((ticket, ...task) => {
    if (ticket.owner !== greedy.id) return run(ticket, ...task)
    held.push(ticket.urgency)
    return never
  })
  onTestFinished(() => {
    const stopped = server.jobs.stop()
    giveUp(new Error('The test is over'))
    return stopped
  })

  const play = async (player, bot: string) => {
    const { id } = await ok(player.post('/games', { seats: 2, bots: [bot] }))
    return playFor([player], id)
  }
  const review = async (player) => {
    const { id } = await ok(player.post('/imports', SAMPLE_GAME))
    await ok(server.nobody.get(`/games/${id}/review`))
    return id
  }
  for (let n = 0; n < 12; n++) await play(greedy, 'strong')
  for (let n = 0; n < 6; n++) await review(greedy)

  const seen = (id: string, part = '') => ok(other.get(`/games/${id}${part}`))
  const withBot = await play(other, 'normal')
  await expect
    .poll(async () => (await seen(withBot.id)).moveCount, SOON)
    .toBeGreaterThan(withBot.moveCount)

  const shared = await server.startGame([greedy, other])
  const seat = shared.players.indexOf(other)
  const { moveCount } = await shared.playUntil(({ turn }) => turn === seat)
  await ok(other.post(`${shared.path}/stand-in`, { seat }))
  await expect.poll(async () => (await seen(shared.id)).moveCount, SOON).toBeGreaterThan(moveCount)

  const reviewed = await review(other)
  await expect.poll(async () => (await seen(reviewed, '/review')).judged, SOON).toBeGreaterThan(0)
  expect(held.toSorted()).toEqual([
    ...Array(botPool.size - 1).fill('review'),
    ...Array(botPool.size + 1).fill('turn'),
  ])
})
