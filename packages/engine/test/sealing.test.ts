import { expect, test } from 'vitest'
import { BATTLE_CASES, battleCases, candidates, coversRound, firstSealed } from '../src/index.ts'
import { legalMoves, positionOf, sameRound, sealedKey, withinRound } from '../src/index.ts'
import { after, attack, battle, forAnyGame, opening, pair, round, take } from './tables.ts'
import { takeLeader } from './tables.ts'

/** Every position of this round at which the seat chooses next, nearest first, by plain search. */
function nextChoices(position, seat) {
  const found = []
  const open = [position]
  for (const here of open) {
    if (here.turn === null) continue
    const legal = legalMoves(here)
    if (here.turn === seat && legal.length > 1) found.push(here)
    else open.push(...legal.map((move) => withinRound(here, move)))
  }
  return found
}

test('the candidates are the moves of the choices that a seat can meet next', () => {
  forAnyGame(5, ({ games }) => {
    for (const game of games)
      for (const seat of game.players.keys()) {
        const all = nextChoices(game, seat)
        const nearest = game.phase === 'battle' ? all.slice(0, BATTLE_CASES) : all
        const moves = nearest.flatMap((here) =>
          legalMoves(here).map((move) =>
            sealedKey(move.type === 'attack' ? { ...move, after: here.attacked } : move),
          ),
        )
        expect(candidates(game, seat).map(sealedKey).sort()).toEqual([...new Set(moves)].sort())
      }
  })
})

test('a move within a round leads where the game does, and a round’s last to no one’s turn', () => {
  forAnyGame(30, ({ games, moves }) => {
    for (const [n, move] of moves.entries()) {
      const next = withinRound(positionOf(games[n]), move)
      if (sameRound(games[n], games[n + 1]))
        expect(positionOf(next)).toEqual(positionOf(games[n + 1]))
      else expect(next).toMatchObject({ turn: null, players: games[n + 1].players })
    }
  })
})

test('the last to take a pair has no choice to seal, unless a column is left over', () => {
  expect(candidates(opening(3), 0)).toEqual([])
  expect(candidates(opening(2), 0)).toEqual([pair(0), pair(1), pair(2)])
})

test('the third to pick names three, and fewer where a faction lies twice', () => {
  const list = [take('mori'), take('takeda'), take('uesugi')]
  const game = round('mori takeda uesugi honganji ashikaga')
  expect([1, 2, 3].map((n) => coversRound(game, 2, list.slice(0, n)))).toEqual([false, false, true])
  expect(coversRound(round('mori mori takeda uesugi ashikaga'), 2, list.slice(0, 2))).toBe(true)
})

test('after the leader card, the rest of a list makes the later pick', () => {
  const game = round('mori takeda uesugi')
  const list = [takeLeader, take('mori'), take('takeda')]
  expect([1, 2, 3].map((n) => coversRound(game, 1, list.slice(0, n)))).toEqual([false, false, true])
  expect(firstSealed(after(game, take('mori')), list)).toEqual(takeLeader)
  expect(firstSealed(after(game, take('mori'), takeLeader), list)).toEqual(take('takeda'))
})

test('a sealed attack fits only after the attacks that it names', () => {
  const game = battle({ hands: ['takeda', 'mori uesugi'], plan: 'takeda uesugi mori honganji' })
  expect(battleCases(game, 1).slice(0, 3)).toEqual([['uesugi'], ['mori'], ['honganji']])
  const list = [{ ...attack('takeda'), after: ['mori'] }]
  expect(firstSealed(after(game, attack('mori')), list)).toEqual(attack('takeda'))
  expect(firstSealed(after(game, attack('uesugi')), list)).toBeUndefined()
})

test('an attack without `after` fits wherever it is legal, and an exception before it wins', () => {
  const game = battle({ hands: ['takeda', 'mori uesugi'], plan: 'takeda uesugi mori honganji' })
  const list = [{ ...attack('honganji'), after: ['mori'] }, attack('uesugi'), attack('takeda')]
  expect(firstSealed(game, list)).toEqual(attack('uesugi'))
  expect(firstSealed(after(game, attack('uesugi')), list)).toEqual(attack('takeda'))
  expect(firstSealed(after(game, attack('mori')), list)).toEqual(attack('honganji'))
})

test('an empty `after` names the battle’s first position alone', () => {
  const game = battle({ hands: ['takeda', 'mori uesugi'], plan: 'takeda uesugi mori honganji' })
  const list = [{ ...attack('uesugi'), after: [] }]
  expect(firstSealed(game, list)).toEqual(attack('uesugi'))
  expect(firstSealed(after(game, attack('takeda')), list)).toBeUndefined()
})
