import { readFileSync } from 'node:fs'
import { deal, fullDeck, legalMoves, previewAttack, resolveRules, sorted } from '@nobunaga/engine'
import { whenPlayed } from '@nobunaga/engine'
import { describe, expect, test } from 'vitest'
import { moveLabel, phaseLabel, stepSentences } from '../../src/board/words/sentences.ts'
import { leadDiffers } from '../../src/board/sitting.ts'
import { sharedPoints } from '../../src/board/stage/pick-points.ts'
import { stepsOf } from '../../src/board/steps.ts'
import { certainLine, forecastLine } from '../../src/board/words/forecast.ts'
import { previews } from '../../src/board/words/previews.ts'
import { prompt } from '../../src/board/words/prompt.ts'
import { stepReasons, tieReasons } from '../../src/board/words/reasons.ts'
import { setLanguage } from '../../src/base/words/i18n.ts'
import { LANGUAGES } from '@nobunaga/words'

const fixtures = new URL(
  '../../../../packages/engine/test/fixtures/conformance.jsonl',
  import.meta.url,
)
const games = readFileSync(fixtures, 'utf8')
  .trim()
  .split('\n')
  .map((line) => stepsOf(JSON.parse(line).record))
const voice = { seats: ['Ai', 'Ben', 'Cho', 'Dai', 'Eri'].map((name) => ({ name })), viewer: 0 }

const cards = (names) => names.split(' ').filter(Boolean)
function table({ hands, plan = '', ...rest }) {
  const rules = resolveRules()
  return {
    ...deal({ players: hands.length, rules, firstLeader: 0, deck: fullDeck(rules.cards, 3) }),
    turn: 0,
    players: hands.map((hand) => ({ hand: cards(hand), scored: [] })),
    nobunaga: { plan: cards(plan), reserve: [], scored: [] },
    ...rest,
  }
}

test('the stalls hold the market, and no card changes its place within a round', () => {
  for (const steps of games)
    steps.forEach(({ position, stalls, happened }, n) => {
      const lying = stalls.filter((stall) => stall && stall !== 'leader')
      expect(lying).toEqual(sorted(position.market))
      expect(stalls.includes('leader')).toBe(position.leaderCardInMarket)
      if (n === 0 || happened.some(({ type }) => type === 'round-began')) return
      const before = steps[n - 1].stalls
      expect(
        stalls.filter((stall, place) => lying.includes(stall) && stall !== before[place]),
      ).toEqual([])
    })
})

test.each(LANGUAGES)('whole games are told and explained in %s, with no gap', async (language) => {
  await setLanguage(language)
  const said = games
    .filter((_, n) => n % 16 === 0)
    .flatMap((steps) => steps.slice(1))
    .flatMap((step) => {
      const { position } = step
      expect(stepSentences(voice, step)).not.toEqual([])
      expect(stepReasons(voice, step)).not.toEqual([])
      return [
        phaseLabel(position),
        prompt(voice, position),
        ...stepSentences(voice, step),
        ...stepReasons(voice, step),
        ...legalMoves(position).flatMap((move) => [
          moveLabel(move, position),
          ...previews(voice, position, move, true),
          ...previews(voice, position, move, false),
        ]),
      ]
    })
  expect(said.filter((text) => /board\.|[{}|]|undefined| {2}| \./.test(text))).toEqual([])
})

describe('in English', () => {
  test.each([
    [1, ['mori', 'mori mori', ''], 'mori', 'Nobunaga wins the tie, as you are not the leader.'],
    [
      0,
      ['mori', '', 'mori mori'],
      'mori',
      'The tie with Nobunaga goes to you, as the leader wins every tie.',
    ],
    [
      1,
      ['mori', '', 'mori'],
      'mori mori',
      'The tie with you goes to Cho, sooner clockwise from the leader.',
    ],
    [1, ['mori', '', ''], 'mori', undefined],
  ])('a tie is explained where it decides who scores: %#', async (leader, hands, plan, reason) => {
    await setLanguage('en')
    const attack = previewAttack(table({ leader, hands, plan }), 'mori')
    expect(tieReasons(voice, attack)).toEqual(reason ? [reason] : [])
  })

  const round = (hands, plan, market, rest) =>
    table({
      phase: 'preparation',
      round: 1,
      rounds: 6,
      hands,
      plan,
      market: cards(market),
      ...rest,
    })
  const mori = { type: 'take-card', faction: 'mori' }

  test('a card tells its points, which friend it lifts or sinks, and what he may be left', async () => {
    await setLanguage('en')
    const position = round(['mori', 'mori mori', 'uesugi'], 'mori mori', 'mori uesugi honganji')
    expect(previews(voice, position, mori, true)).toEqual([
      'If he is left Uesugi, his best against you: you +4, Nobunaga +5. That lifts Cho (+5). That sinks Ben (−4).',
      'He may instead be left Honganji.',
    ])
    expect(previews(voice, position, mori, false)).toEqual([
      'You then hold 2 Mōri, and his plan has 2.',
      'Leaves Uesugi or Honganji for Nobunaga.',
    ])
  })

  test('a listed card is never forecast with a card above it left over', async () => {
    await setLanguage('en')
    const position = round(['', '', ''], '', 'takeda takeda mori honganji')
    const takeda = { type: 'take-card', faction: 'takeda' }
    const told = (list) => previews(voice, whenPlayed(position, list, mori), mori, true)[0]
    expect(told([takeda, mori])).toBe('He is left Honganji: you ±0, Nobunaga +2.')
    expect(told([mori, takeda])).toMatch(/^If he is left Takeda/)
    expect(told([takeda])).toMatch(/^If he is left Takeda/)
  })

  test('points that come from the card left over say so', async () => {
    await setLanguage('en')
    expect(previews(voice, round(['takeda', ''], '', 'mori takeda'), mori, true)).toEqual([
      'He is left Takeda: you +6, Nobunaga +6. Your Takeda then scores 6.',
      'Mōri is not in his plan yet.',
    ])
  })

  test('figures that tell no choices apart are known for that', () => {
    const shared = (position, counted = true) =>
      sharedPoints({ position, counted, chooser: 0, moves: legalMoves(position) })
    const level = round(['takeda mori', ''], '', 'takeda mori')
    const held = round(['takeda mori', ''], 'takeda mori', 'takeda mori')
    expect(shared(held)).toEqual({ mine: 0, his: 0 })
    expect(shared(held, false)).toBeUndefined()
    expect(shared(level)).toBeUndefined()
    expect(leadDiffers(round(['', ''], 'mori takeda', ''), 0)).toBe(false)
    expect(leadDiffers(round(['mori', 'mori mori', ''], 'mori takeda', ''), 0)).toBe(true)
  })

  test('the last pick is exact, and a card outside the plan says so', async () => {
    await setLanguage('en')
    expect(previews(voice, round(['', ''], '', 'mori takeda'), mori, true)).toEqual([
      'He is left Takeda: you ±0, Nobunaga +6.',
      'Mōri is not in his plan yet.',
    ])
  })

  test.each([
    [['', '', ''], 'he reaches 4, and no one beats him'],
    [['', 'mori mori', 'mori mori'], 'he reaches 0, beaten only by Ben and Cho'],
    [['mori mori', 'mori mori'], 'he reaches 0, and everyone beats him'],
    [['mori', '', ''], 'he reaches 4, and no one beats him'],
  ])('his bar says who would beat him: %j', async (hands, line) => {
    await setLanguage('en')
    expect(forecastLine(voice, round(hands, 'mori', ''))).toBe(line)
  })

  test('with hidden hands his bar gives bounds, and a spectator none of a player’s', async () => {
    await setLanguage('en')
    const position = round(['mori', 'takeda'], 'mori', '')
    expect(certainLine(position, 0)).toBe('he reaches at most 4, you at least 4')
    expect(certainLine(position, null)).toBe('he reaches at most 4')
  })

  test('the leader card promises the first target only in the last round', async () => {
    await setLanguage('en')
    const told = (n) =>
      previews(
        voice,
        round(['', ''], '', 'mori takeda', { round: n }),
        { type: 'take-leader' },
        true,
      )[0]
    expect(told(5)).toContain('win all ties and pick first next round')
    expect(told(6)).toContain('win all ties and name the first target')
  })
})

test('unless the cards are counted, no preview depends on a hidden hand', async () => {
  await setLanguage('en')
  for (const { position } of games.slice(0, 10).flat()) {
    const players = position.players.map((player, seat) =>
      seat === position.turn ? player : { ...player, hand: [] },
    )
    const blinded = { ...position, players }
    for (const move of legalMoves(position))
      expect(previews(voice, position, move, false)).toEqual(previews(voice, blinded, move, false))
  }
})
