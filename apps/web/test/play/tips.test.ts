import { deal, legalMoves, makeRecord, play } from '@nobunaga/engine'
import { beforeAll, expect, test } from 'vitest'
import { loadAreas, setLanguage } from '../../src/base/words/i18n.ts'
import { stepsOf } from '../../src/board/steps.ts'
import { SETUP, tutorialVoice } from '../../src/play/teaching/deal.ts'
import { tipAt, TIPS, tipText } from '../../src/play/teaching/tips.ts'

beforeAll(async () => {
  await loadAreas(['coach'])
  await setLanguage('en')
})

/** The tips of a whole game, for a player who reads each as it comes. */
function tipsOf(counted) {
  const played = []
  for (let game = deal(SETUP); game.turn !== null; game = play(game, played.at(-1)).game)
    played.push({ ...legalMoves(game)[0], seat: game.turn })
  const read = new Map()
  for (const step of stepsOf(makeRecord(SETUP, ['', '', ''], played))) {
    const moves = step.position.turn === 0 ? legalMoves(step.position) : []
    const scene = { step, moves, counted, voice: tutorialVoice() }
    for (let tip; (tip = tipAt(scene, [...read.keys()]));) read.set(tip, scene)
  }
  return read
}

test('each thing is explained where it happens', () => {
  const where = [...tipsOf(true)].map(([tip, { step }]) => [
    tip,
    `${step.position.phase} ${step.position.campaign}`,
  ])
  expect(Object.fromEntries(where)).toEqual({
    values: 'opening 1',
    leftOver: 'preparation 1',
    lead: 'preparation 1',
    figures: 'preparation 1',
    tie: 'preparation 1',
    battle: 'battle 1',
    passing: 'battle 1',
    second: 'preparation 2',
  })
})

test('figures that hidden hands withhold are not explained', () => {
  const given = tipsOf(false)
  expect(TIPS.filter((tip) => !given.has(tip))).toEqual(['figures'])
})

test('the tip on ties starts from my own tie with him', () => {
  const scene = tipsOf(true).get('tie')
  const position = {
    ...scene.step.position,
    players: [{ hand: ['takeda', 'mori', 'mori'] }],
    nobunaga: { plan: ['takeda', 'takeda', 'mori', 'mori'] },
  }
  expect(tipText({ ...scene, step: { ...scene.step, position } }, 'tie')).toMatch(
    /^You and Nobunaga both have 2 Mōri. A tie goes to the leader/,
  )
})
