import { FACTIONS } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { sealChoices, withdrawChoices } from '../../src/table/turns/sealing.ts'
import { givenGame, type TestTable } from './given.ts'

const seal = (game: TestTable, user: string, moves: any[], more = {}) =>
  sealChoices(user, { version: game.table.version, moves, ...more })

/** Three players at the first round of the first preparation, with a choice for each. */
function firstRound(options = {}, seed = 1): TestTable {
  const game = givenGame(3, { ...options, seed })
  game.playUntil(({ board }) => board.phase === 'preparation')
  const { board, moveCount } = game.view()
  return moveCount > 3 || new Set(board.market).size < 3 ? firstRound(options, seed + 1) : game
}

/** Three players as the first battle begins, with four targets. */
function firstBattle(seed = 1): TestTable {
  const game = givenGame(3, { pace: 'rounds', seed })
  game.playUntil(({ board }) => board.phase === 'battle')
  return new Set(game.view().board.nobunaga.plan).size === 4 ? game : firstBattle(seed + 1)
}

test('a list can be sent again, changed and withdrawn, and nothing unlisted is played', () => {
  const game = firstRound({ pace: 'rounds' })
  const [, second] = game.inTurn
  const seat = game.players.indexOf(second)
  const { candidates } = game.view(second)
  expect(game.when(seal(game, second, [candidates[0]]))).toMatchObject([{ type: 'sealed' }])
  expect(game.when(seal(game, second, [candidates[0]]))).toEqual([])
  expect(game.when(seal(game, second, [candidates[1]]))).toMatchObject([{ type: 'sealed' }])
  expect(game.view(second).choices).toEqual([candidates[1]])
  expect(game.view().waitingFor).not.toContain(seat)

  expect(game.when(withdrawChoices(second))).toEqual([{ type: 'unsealed', seat }])
  expect(game.when(withdrawChoices(second))).toEqual([])
  expect(game.view(second)).toMatchObject({ choices: [], waitingFor: [0, 1, 2] })
  game.when(seal(game, second, []))
  game.move()
  expect(game.turn).toBe(seat)
})

test('a card that went while a list was being made is passed over', () => {
  const game = firstRound()
  const [, , last] = game.inTurn
  const { version, candidates, board } = game.view(last)
  const single = ({ faction }: any) =>
    board.market.filter((card: any) => card === faction).length === 1
  const gone = candidates.find(single)
  game.move(() => gone)
  game.when(seal(game, last, [gone, { type: 'take-leader' }], { version }))
  game.move()
  expect(game.record().moves[5]).toMatchObject({ type: 'take-leader', sealed: true })
})

test('a list is refused for a round that is over, with no turn left, or with a stray move', () => {
  const game = firstRound()
  const [first, second] = game.inTurn
  const { version } = game.table
  const refusal = (user: string, moves: unknown[], more = {}) =>
    game.refusal(seal(game, user, moves, more))
  expect(refusal(first, [{ type: 'take-leader' }])).toBe('422 illegal-move')
  expect(refusal(second, [{ type: 'attack', faction: 'mori' }])).toBe('422 illegal-move')
  expect(refusal(second, [], { version: version + 1 })).toBe('409 old-version')
  game.move()
  expect(refusal(first, [])).toBe('409 no-turn-left')
  game.playUntil(({ board }) => board.round === 2)
  expect(refusal(second, [], { version })).toBe('409 old-version')
})

test('one list of targets plays a whole battle, and a target outside the plan is refused', () => {
  const game = firstBattle()
  const { board, moveCount } = game.view()
  const attack = (faction: string) => ({ type: 'attack', faction })
  const targets = [...new Set<string>(board.nobunaga.plan)]
  const stray = FACTIONS.find((faction) => !targets.includes(faction))!
  expect(game.refusal(seal(game, game.inTurn[0], [attack(stray)]))).toBe('422 illegal-move')

  const lists = new Set<number>()
  while (game.view().board.phase === 'battle') {
    const { version } = game.table
    const seat = game.view().waitingFor.at(-1)
    expect(lists).not.toContain(seat)
    lists.add(seat)
    const left = targets.filter((faction) => game.view().board.nobunaga.plan.includes(faction))
    game.when(seal(game, game.players[seat]!, left.map(attack), { version }))
  }
  const attacks = game.record().moves.slice(moveCount, moveCount + targets.length)
  expect(attacks).toMatchObject(targets.map(attack))
  for (const move of attacks.slice(0, -1)) expect(move).toMatchObject({ sealed: true })
})

test('the stand-in picks until the battle when asked to, and leaves the attacks', () => {
  const game = givenGame(2, { pace: 'rounds', moveSeconds: 86_400 })
  for (const user of game.players) game.when(seal(game, user, [], { standIn: 'battle' }))
  while (game.offerBotMove().length > 0);
  const view = game.view('Ann')
  expect(view).toMatchObject({ board: { phase: 'battle', campaign: 1 } })
  expect(view.standIn).toBeUndefined()
  expect(view.players.map(({ away, misses }: any) => away ?? misses)).toEqual([
    undefined,
    undefined,
  ])
  for (const move of game.chosen()) expect(move).toMatchObject({ cause: 'order', standIn: true })
  expect(game.chosen().map(({ type }: any) => type)).not.toContain('attack')
  expect(game.refusal(seal(game, game.inTurn[0], [], { standIn: 'round' }))).toBe(
    '422 illegal-move',
  )
})

test('a list stayed behind when an earlier release passed its seat on', () => {
  const game = firstRound()
  const [, , last] = game.inTurn
  const { you, candidates } = game.view(last)
  game.when(seal(game, last, candidates))
  game.when(() => ({ events: [{ type: 'seat-passed', from: last, to: 'Eve' }] }))
  expect(game.view('Eve')).toMatchObject({ you, choices: [] })
})

test('a list that waited is sealed while its round lasts, whatever the others have done', () => {
  const game = firstRound({ pace: 'rounds' })
  const [, second, last] = game.inTurn
  const { version, candidates } = game.view(last)
  const late = sealChoices(last, { version, moves: candidates, unlessChosen: true })
  game.when(seal(game, second, []))
  game.move()
  expect(game.when(late)).toMatchObject([{ type: 'sealed' }])
  expect(game.when(late)).toEqual([])
})

test('a list that waited gives way to a later seal, withdrawal or move', () => {
  const game = firstRound({ pace: 'rounds' })
  const [first, second] = game.inTurn
  const madeNow = (user: string) => {
    const { version, candidates } = game.view(user)
    return sealChoices(user, { version, moves: candidates, unlessChosen: true })
  }
  const beforeSeal = madeNow(second)
  game.when(seal(game, second, []))
  expect(game.refusal(beforeSeal)).toBe('409 chosen-since')

  const beforeWithdrawal = madeNow(second)
  game.when(withdrawChoices(second))
  expect(game.refusal(beforeWithdrawal)).toBe('409 chosen-since')

  const beforeMove = madeNow(first)
  game.move()
  expect(game.refusal(beforeMove)).toBe('409 chosen-since')
})

test('after its round, a list that was played is told from one that never came', () => {
  const game = firstRound({ pace: 'rounds' })
  const [first, second] = game.inTurn
  const { version, candidates: moves } = game.view(first)
  const arrived = sealChoices(first, { version, moves, unlessChosen: true })
  game.when(arrived)
  game.playUntil(({ board }) => board.round === 2)
  expect(game.when(arrived)).toEqual([])
  expect(game.refusal(sealChoices(second, { version, moves, unlessChosen: true }))).toBe(
    '409 old-version',
  )
  game.finish()
  expect(game.when(arrived)).toEqual([])
})
