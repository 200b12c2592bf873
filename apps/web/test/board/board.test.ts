import { readFileSync } from 'node:fs'
import { deal, fullDeck, legalMoves, previewAttack, resolveRules, sorted } from '@nobunaga/engine'
import { describe, expect, test } from 'vitest'
import { moveLabel, phaseLabel, stepSentences } from '../../src/board/words/sentences.ts'
import { stepsOf } from '../../src/board/steps.ts'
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

  test('a card tells its effect on my rank, and what is left for Nobunaga', async () => {
    await setLanguage('en')
    const hands = ['mori mori', 'mori mori', '']
    const position = round(hands, 'mori mori', 'mori takeda uesugi', { leader: 1, waiting: [1] })
    expect(previews(voice, position, mori, true)).toEqual([
      'Lifts you from 3rd to 1st in Mōri; the top 2 score.',
      'Leaves Takeda or Uesugi for Nobunaga.',
    ])
  })

  test('the last pick counts the card that it leaves to Nobunaga', async () => {
    await setLanguage('en')
    const rest = { leader: 1, leaderCardInMarket: true }
    const position = round(['', 'mori', ''], '', 'mori mori', rest)
    expect(previews(voice, position, mori, true)[0]).toBe('Puts you 3rd in Mōri; the top 2 score.')
    expect(previews(voice, position, mori, false)[0]).toBe(
      'You then hold 1 Mōri, and his plan has 1.',
    )
  })

  test('a place that later picks can change is not promised', async () => {
    await setLanguage('en')
    const position = round(['', 'mori', ''], 'mori', 'mori takeda takeda uesugi', {
      waiting: [1, 2],
    })
    expect(previews(voice, position, mori, true)[0]).toBe(
      'Puts you 1st to 3rd in Mōri, as the other picks fall; the top 2 score.',
    )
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
    expect(told(5)).toContain('wins every tie, and picks first next round.')
    expect(told(6)).toContain('wins every tie, and names the first target.')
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
