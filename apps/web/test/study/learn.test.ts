import {
  byFaction,
  deal,
  fullDeck,
  makeRecord,
  play,
  sorted,
  resultOf,
  STANDARD_CARDS,
} from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { stepsOf } from '../../src/board/steps.ts'
import { CHAPTERS } from '../../src/study/learn/chapters.ts'
import { faultOf, tableFrom } from '../../src/play/lobby/printed-values.ts'
import { advice } from '../../src/study/learn/tutorial/advice.ts'
import { LEARNER, SETUP } from '../../src/play/teaching/deal.ts'
import { LESSONS, lessonsOf } from '../../src/study/learn/tutorial/lessons.ts'
import learn from '@nobunaga/words/texts/en/learn'
import rules from '@nobunaga/words/texts/en/rules'

test('the guided game has a whole deck, so it lasts however it is played', () => {
  expect(sorted(SETUP.deck)).toEqual(fullDeck(STANDARD_CARDS, SETUP.players))
})

test('following the advice meets every lesson, takes the leader card, and wins', () => {
  const moves = []
  for (let game = deal(SETUP); game.turn !== null; game = play(game, moves.at(-1)).game)
    moves.push({ ...advice(game, game.turn), seat: game.turn })
  const steps = stepsOf(makeRecord(SETUP, ['', '', ''], moves))
  const lessons = lessonsOf(steps)

  expect(lessons.filter(Boolean).sort()).toEqual(LESSONS.toSorted())
  expect(moves[lessons.indexOf('leader')]).toEqual({ type: 'take-leader', seat: LEARNER })
  expect(resultOf(steps.at(-1).position).winners).toContain(LEARNER)
})

test('every lesson and every paragraph of the rules has its text, and the other way round', () => {
  expect(Object.keys(learn.lessons).sort()).toEqual(LESSONS.toSorted())
  for (const [chapter, paragraphs] of Object.entries(CHAPTERS))
    expect(
      Object.keys(rules[chapter])
        .filter((key) => !['title', 'picture'].includes(key))
        .map((key) => `rules.${chapter}.${key}`),
    ).toEqual(paragraphs)
})

test.each([null, 7, 'mori', { mori: null }, { mori: { count: 99, first: '3', second: 0.5 } }])(
  'stored values of %j fall back on the standard table',
  (stored) => expect(tableFrom(stored)).toEqual(STANDARD_CARDS),
)

test('printed values are refused with their cause', () => {
  const counts = (count) => byFaction(() => ({ count, first: 1, second: 0 }))
  expect(faultOf(counts(9), 2)).toBeUndefined()
  expect(faultOf(counts(9), 4)).toEqual({ type: 'deck', cards: 54, needed: 58 })
  expect(faultOf({ ...counts(10), mori: { count: 10, first: '', second: 1 } }, 2)).toEqual({
    type: 'range',
    faction: 'mori',
    field: 'first',
  })
})
