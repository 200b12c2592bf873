import {
  candidates,
  deal,
  forecastPick,
  leadChange,
  legalMoves,
  makeRecord,
  marginOf,
  play,
  resultOf,
} from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { happeningOf, stepsOf } from '../../src/board/steps.ts'
import { LEARNER, SETUP } from '../../src/play/teaching/deal.ts'
import { advice } from '../../src/study/learn/tutorial/advice.ts'
import { coaching } from '../../src/study/learn/tutorial/coaching.ts'
import { lessonsAt } from '../../src/study/learn/tutorial/lessons.ts'
import { readMoves, recorded } from '../../src/study/learn/tutorial/moves.ts'
import { loadAreas, setLanguage } from '../../src/base/words/i18n.ts'

/** The learner follows the advice with seed 0, and otherwise chooses by lot. */
function movesOf(seed: number) {
  const moves = []
  for (let game = deal(SETUP); game.turn !== null; game = play(game, moves.at(-1)).game) {
    const legal = legalMoves(game)
    seed = (seed * 48_271) % 2_147_483_647
    const own = seed > 0 && game.turn === LEARNER
    moves.push(recorded(game, own ? legal[seed % legal.length] : advice(game, game.turn)))
  }
  return moves
}

const chooses = (p) => p.turn === LEARNER && legalMoves(p).length > 1
const picks = (p) => p.phase === 'preparation' && chooses(p)
const attack = (step) => happeningOf(step, 'attack')
const outscored = (p) => resultOf(p).scores[LEARNER] > resultOf(p).nobunaga

/** What each of the coach's sayings takes to be true. */
const CLAIMS = {
  'Choose a pair': (p) => p.phase === 'opening' && chooses(p),
  'Now we prepare': (p) => p.phase === 'preparation',
  'with the top two scoring': (p) => picks(p) && p.campaign === 1,
  'The card we left went to his invasion plan': (_, step) => happeningOf(step, 'card-planned'),
  'The gold leader card is on offer': (p) => picks(p) && p.leaderCardInMarket,
  'Mind what you leave him': picks,
  'A card shows two numbers': (p) => p.phase === 'preparation',
  'you need not wait for us': (p) => p.turn !== LEARNER && candidates(p, LEARNER).length > 0,
  'The plan is full': (p) => p.phase === 'battle' && p.campaign === 1 && p.attacked.length === 0,
  'we fill it up again': (p) => p.phase === 'preparation' && p.campaign === 2,
  'The last battle': (p) => p.phase === 'battle' && p.campaign === 2,
  'You lead, so you name the target': (p) => p.phase === 'battle' && chooses(p),
  'Each scorer put one card': (_, step) => attack(step),
  'That was close': (_, step) => attack(step)?.ranking.some((rank) => !rank.scored && rank.lostTie),
  'Every attack decides who leads next': (_, step) => attack(step),
  'Your choice': chooses,
  'You have only one move': (p) => p.turn === LEARNER && legalMoves(p).length === 1,
  'Watch what the others take': (p) => p.turn !== LEARNER && p.phase !== 'battle',
  'The leader names the target': (p) => p.turn !== LEARNER && p.phase === 'battle',
  'You outscored Nobunaga': (p) => p.phase === 'finished' && outscored(p),
  'You did not outscore him': (p) => p.phase === 'finished' && !outscored(p),
}

test('whatever the coach could say at a position is true there', async () => {
  await loadAreas(['learn'])
  await setLanguage('en')
  const heard = new Set()
  const untrue = []
  for (let seed = 0; seed < 100; seed++)
    for (const step of stepsOf(makeRecord(SETUP, ['', '', ''], movesOf(seed))))
      // A lesson that is put off comes at a later occasion, so each is checked at all of them.
      for (const lesson of [undefined, ...lessonsAt(step)]) {
        const said = coaching(step, lesson)
        const claim = Object.keys(CLAIMS).find((words) => said.includes(words))
        heard.add(claim)
        if (!CLAIMS[claim]?.(step.position, step)) untrue.push([seed, step.number, said])
      }
  expect(untrue.slice(0, 3)).toEqual([])
  expect(heard).toEqual(new Set(Object.keys(CLAIMS)))
})

test('however the learner plays, no move has a better figure than the advised one', () => {
  function figure(position, move) {
    if (move.type === 'attack') return leadChange(position, LEARNER, move.faction)
    return marginOf(forecastPick(position, LEARNER, move).change, LEARNER)
  }
  const choices = [0, 1, 2, 3, 4]
    .flatMap((seed) => stepsOf(makeRecord(SETUP, ['', '', ''], movesOf(seed))))
    .map((step) => step.position)
    .filter((position) => chooses(position) && position.phase !== 'opening')
  expect(choices.length).toBeGreaterThan(30)
  for (const position of choices)
    expect(figure(position, advice(position, LEARNER))).toBe(
      Math.max(...legalMoves(position).map((move) => figure(position, move))),
    )
})

test('a stored guided game goes on from its last move that can be played', () => {
  const moves = movesOf(7)
  expect(readMoves(JSON.parse(JSON.stringify(moves)))).toEqual(moves)
  for (const bad of [null, 7, { type: 'attack', faction: 'mori' }])
    expect(readMoves(moves.with(4, bad))).toEqual(moves.slice(0, 4))
  expect(readMoves('text')).toEqual([])
})
