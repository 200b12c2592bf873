import { chooseMove } from '@nobunaga/bots'
import { replay } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { ok, type Client } from '../support/client.ts'
import { useServer } from '../support/server.ts'

const server = useServer()

const viewOf = (player: Client, id: string) => ok(player.get(`/games/${id}`))

/** Plays well, until the player is to choose in a view that fits, or the game is over. */
async function playUntil(player: Client, id: string, fits?: (view: any) => boolean) {
  for (;;) {
    await server.pass(2000)
    const view = await viewOf(player, id)
    if (view.status !== 'playing') return view
    if (view.legalMoves.length === 0) continue
    if (fits?.(view)) return view
    const { game } = replay(await ok(player.get(`/games/${id}/record`))).steps.at(-1)!
    const move = chooseMove(game, 'normal')
    await ok(player.post(`/games/${id}/moves`, { version: view.version, move }))
  }
}

/** Plays the player's rung until they win it. `spoil` may give another game to go on in. */
async function win(player: Client, spoil?: (view: any) => Promise<any>) {
  for (;;) {
    const start = await ok(player.post('/me/ladder/games', {}))
    const early = await playUntil(player, start.id, ({ moveCount }) => moveCount >= 2)
    const end = await playUntil(player, (await spoil?.(early))?.id ?? start.id)
    if (end.result.winners.includes(end.you)) return end
    expect(end.climbed).toBeUndefined()
  }
}

test('a win climbs a rung, unless it had a hint or a move taken back', async () => {
  const player = await server.signUp()
  const climbed = async () => (await ok(player.get('/me/ladder'))).climbed
  expect((await player.post('/me/ladder/games', { rung: 2 })).body.code).toBe('rung-not-reached')

  await win(player, async ({ id, version }) => {
    const fork = await ok(player.post(`/games/${id}/takeback`, { version }))
    expect(fork.rung).toBe(1)
    return fork
  })
  await win(player, async ({ id }) => {
    await server.games.execute(id, () => ({ events: [{ type: 'hinted' }] }))
  })
  expect(await climbed()).toBe(0)

  expect(await win(player)).toMatchObject({ rung: 1, climbed: true })
  expect([await climbed(), (await ok(player.get('/me/export'))).ladder]).toEqual([
    1,
    { climbed: 1 },
  ])
  expect(await ok(player.post('/me/ladder/games', {}))).toMatchObject({ rung: 2, seats: 5 })
  expect((await ok(player.post('/me/ladder/games', { rung: 1 }))).seats).toBe(2)
})

test('a move taken back replaces the game once, with everyone in their seat', async () => {
  const player = await server.signUp()
  const { id } = await ok(player.post('/games', { seats: 4, bots: ['easy', 'normal', 'easy'] }))
  const takeBack = (game: string, version: number) =>
    player.post(`/games/${game}/takeback`, { version })

  const before = await playUntil(player, id, ({ moveCount }) => moveCount >= 10)
  const later = await playUntil(player, id, ({ moveCount }) => moveCount > before.moveCount)
  expect((await takeBack(id, before.version)).body.code).toBe('old-version')
  const [fork, repeat] = await Promise.all([1, 2].map(() => ok(takeBack(id, later.version))))
  expect([repeat.id, (await ok(takeBack(id, later.version))).id]).toEqual([fork.id, fork.id])

  const { board, moveCount, legalMoves, you } = before
  const players = before.players.map(({ name }: any) => ({ name }))
  expect(fork).toMatchObject({ board, players, moveCount, legalMoves, you })
  expect(await viewOf(player, id)).toMatchObject({ status: 'cancelled', replacedBy: fork.id })
  expect((await ok(player.get('/me/games'))).games.map(({ id }: any) => id)).toEqual([fork.id])
  expect(await ok(player.get('/me/cancellations'))).toEqual({ games: [] })
  const deckOf = async (game: string) =>
    (await server.games.store.load(game)).table.play!.setup.deck
  expect(await deckOf(fork.id)).not.toEqual(await deckOf(id))
  expect((await deckOf(fork.id)).toSorted()).toEqual((await deckOf(id)).toSorted())

  expect((await ok(takeBack(fork.id, fork.version))).moveCount).toBeLessThan(moveCount)
})

test('no move is taken back among people, or before one is made', async () => {
  const game = await server.startGame(2)
  const { version } = await game.move()
  const [player] = game.players
  expect((await player!.post(`${game.path}/takeback`, { version })).body.code).toBe(
    'takeback-needs-solo',
  )
  const alone = await ok(player!.post('/me/ladder/games', {}))
  const early = await player!.post(`/games/${alone.id}/takeback`, { version: alone.version })
  expect(early.body.code).toBe('nothing-to-take-back')
})
