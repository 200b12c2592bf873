import { deal, fullDeck, resolveRules } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { wordsIn } from '../src/all.ts'
import { wasHeeded } from '../src/review/signals.ts'
import { ADVICE_FOR } from '../src/review/why/lesson.ts'
import { lessonFor, scoreAtStake, whyOf } from '../src/review/why/why.ts'

const take = (faction) => ({ type: 'take-card', faction })
const attack = (faction) => ({ type: 'attack', faction })
const LEAD = { type: 'take-leader' }
const seats = [{ name: 'Ann' }, { name: 'Ben' }]

/** Ben leads, and has had his pick. Ann is to move. */
function table({ ann, ben, plan, victory = 'beat-nobunaga', ...rest }) {
  const rules = resolveRules({ victory })
  return {
    ...deal({ players: 2, rules, firstLeader: 1, deck: fullDeck(rules.cards, 2) }),
    phase: 'preparation',
    round: 3,
    rounds: 6,
    turn: 0,
    columns: [],
    waiting: [],
    leaderCardInMarket: true,
    players: [ann, ben].map((hand) => ({ hand, scored: [] })),
    nobunaga: { plan, reserve: [], scored: [] },
    ...rest,
  }
}

function swingOf(instead, played, more = {}) {
  return {
    seat: 0,
    subject: 0,
    instead: instead[0],
    played: played[0],
    sequels: { instead, played },
    before: { chances: [0.7, 0.5] },
    after: { chances: [0.3, 0.5] },
    differences: [],
    ...more,
  }
}

const speaker = (viewer) => ({ words: wordsIn('en'), voice: { seats, viewer } })
function why(swing, position, voice = { seats, viewer: 0 }, language = 'en') {
  const { headline, reason, lesson } = whyOf({ words: wordsIn(language), voice }, swing, position)
  return [headline, ...reason, ...lesson].join(' ')
}
const UNTOLD = '“Play both out”, in the review, shows where each move leads.'

const tied = table({
  ann: ['mori'],
  ben: ['mori', 'mori'],
  plan: ['mori'],
  market: ['honganji', 'uesugi'],
})
const leadLeft = swingOf([LEAD, take('honganji')], [take('honganji')])

test('the leader card is said to cost no card, and its tie is followed to the points', () => {
  expect(why(leadLeft, tied)).toBe(
    'Taking the leader card was better. It lets you win ties, and pick first next round. The ' +
      'last pick still brings you a card, likely Honganji. Cards in Mōri are then: Ben 2, you ' +
      '1, Nobunaga 1. The top 2 score. The tie goes to you, as leader. If the battle came now, ' +
      'Mōri would pay you 4 instead of 0 and Nobunaga 0 instead of 4. Next time, take the ' +
      'leader card when a tie stands between you and points.',
  )
  expect(ADVICE_FOR[lessonFor(speaker(0), leadLeft, tied)]).toBe('leader')
})

test('a pick that matters by the card that it leaves says so', () => {
  const hand = ['azai-asakura', 'azai-asakura']
  const market = ['azai-asakura', 'uesugi']
  const position = table({ ann: hand, ben: hand, plan: ['uesugi'], market })
  const swing = swingOf([take('uesugi')], [take('azai-asakura')])
  position.players[0].scored.push('uesugi')
  expect(why(swing, position)).toContain(
    'That leaves Azai–Asakura for Nobunaga’s plan. Cards in Azai–Asakura are then: Ben 2, you 2, ' +
      'Nobunaga 1. The top 2 score. If the battle came now, Azai–Asakura would pay you 5 instead of 0.',
  )
  expect(scoreAtStake(swing, position)).toEqual({ who: 0, faction: 'azai-asakura', value: 'first' })
})

test('a card that is kept from the plan leads to the advice on the card that he is left', () => {
  const position = table({
    ann: [],
    ben: ['mori', 'mori', 'mori'],
    plan: ['mori'],
    market: ['uesugi', 'mori'],
  })
  const swing = swingOf([take('uesugi')], [take('mori')])
  expect(why(swing, position)).toBe(
    'Taking Uesugi was better. That gives you the Uesugi that otherwise goes to Nobunaga’s ' +
      'plan. Outside the plan, Uesugi is not attacked. If the battle came now, Uesugi would pay' +
      ' Nobunaga 0 instead of 5. Next time, take the card that would do most harm in his plan.',
  )
  expect(ADVICE_FOR[lessonFor(speaker(0), swing, position)]).toBe('starve')
})

test('no reason is made of a faction out of sight, or of a single point', () => {
  const position = table({ ann: [], ben: [], plan: ['mori'], market: ['honganji', 'uesugi'] })
  const unseen = { who: 'nobunaga', faction: 'takeda', points: 6, instead: 0.2, played: 0.8 }
  const slight = { ...unseen, faction: 'mori', points: 1 }
  const swing = { ...leadLeft, differences: [unseen, slight] }
  expect(why(swing, position)).toBe(`Taking the leader card was better. ${UNTOLD}`)
  expect(lessonFor(speaker(0), swing, position)).toBeUndefined()
})

test('no one is advised on another player’s pick', () => {
  expect(lessonFor(speaker(1), leadLeft, tied)).toBeUndefined()
  const harm = { ...leadLeft, subject: 1, after: { chances: [0.7, 0.1] } }
  for (const viewer of [0, 1]) expect(lessonFor(speaker(viewer), harm, tied)).toBeUndefined()
})

test('whoever took the leader card too soon is not advised to take it', () => {
  const position = { ...tied, market: ['mori', 'uesugi'] }
  const swing = swingOf([take('mori')], [LEAD, take('uesugi')])
  expect(lessonFor(speaker(0), swing, position)).toBe('cardFirst')
})

const difference = {
  who: 0,
  faction: 'mori',
  value: 'first',
  points: 4,
  instead: 0.88,
  played: 0.2,
}

test('a card that pays in the second battle is followed there', () => {
  const position = { ...tied, market: ['mori', 'uesugi', 'uesugi'], waiting: [1] }
  position.players = [
    { hand: ['mori', 'mori'], scored: [] },
    { hand: [], scored: [] },
  ]
  const differences = [{ ...difference, value: 'second', through: 'cards', later: true }]
  const swing = swingOf([take('mori'), take('uesugi')], [take('uesugi'), take('mori')], {
    differences,
  })
  expect(why(swing, position)).toContain(
    'Cards in Mōri are then: you 3 (not 2), Nobunaga 1, Ben 0 (not 1). Those that do not score ' +
      'stay for the second battle, where the top 3 score. A faction can be scored once in each ' +
      'battle. By the end, a second Mōri pays you 4 points in about 90% of games, instead of 20%.',
  )
  // Without the playouts' word, a card that lets him score now is not called a safeguard.
  const bare = { ...swing, differences: [] }
  expect(why(bare, position)).toBe(`Taking Mōri was better. ${UNTOLD}`)
  position.nobunaga = { ...position.nobunaga, plan: ['mori', 'mori'] }
  expect(why(bare, position)).toMatch(/you 3 \(not 2\).*gains or guards a scoring place\.$/)
})

test('a lead that was taken too early says why, and how that comes to points', () => {
  const position = { ...tied, players: [{ hand: ['takeda'], scored: [] }, tied.players[1]] }
  const early = swingOf([take('honganji')], [LEAD, take('honganji')])
  expect(why(early, position)).toMatch(
    /wins ties only in the battle.*take it then\. Next time, save/,
  )
  const differences = [{ ...difference, through: 'lead' }]
  expect(why({ ...early, differences }, position)).toContain(
    'The tie in Mōri then goes to you more often. By the end, Mōri pays you 4 points in about 90%',
  )
})

test('a pick that turns another player’s says how', () => {
  const position = table({
    ann: [],
    ben: [],
    plan: [],
    market: ['honganji', 'uesugi', 'takeda'],
    waiting: [1],
  })
  const swing = swingOf([take('uesugi'), take('takeda')], [take('honganji'), take('uesugi')])
  expect(why(swing, position)).toContain(
    'The move leaves Honganji on offer for the others, in place of Uesugi. Ben would then likely ' +
      'take Takeda, instead of Uesugi. So one Takeda likely goes to Ben',
  )
})

test('a card that is taken for one’s own score is not said to be kept from him', () => {
  const position = table({ ann: [], ben: [], plan: ['mori', 'mori'], market: ['mori', 'honganji'] })
  const swing = swingOf([take('mori')], [take('honganji')])
  expect(lessonFor(speaker(0), swing, position)).toBe('inPlan')
})

test('where only the best wins, a tie is told as a shared win', () => {
  const position = table({
    plan: ['mori', 'uesugi'],
    victory: 'top-general',
    phase: 'battle',
    leader: 0,
    campaign: 2,
    players: [0, 1].map(() => ({ hand: ['mori', 'uesugi'], scored: ['takeda'] })),
  })
  const order = [attack('mori'), attack('uesugi')]
  const swing = swingOf(order, order.toReversed(), { exact: true, line: {} })
  expect(why(swing, position)).toContain('a shared win for you and Ben, with 15 each')
})

const FACTION = {
  T: 'takeda',
  U: 'uesugi',
  M: 'mori',
  Z: 'azai-asakura',
  H: 'honganji',
  A: 'ashikaga',
}
const cards = (letters) => [...letters].map((letter) => FACTION[letter])
const attacks = (letters) => cards(letters).map(attack)
const picks = (letters) => [...letters].map((one) => (one === 'L' ? LEAD : take(FACTION[one])))
const five = { seats: [...seats, { name: 'Cy' }, { name: 'Di' }, { name: 'Ed' }], viewer: 0 }

/** Ann leads, and is to move: in the first battle, unless there is a market. */
function led(hands, plan, { market = '', ...rest } = {}) {
  const players = hands.map((hand) => ({ hand: cards(hand), scored: [] }))
  return table({
    plan: cards(plan),
    players,
    leader: 0,
    leaderCardInMarket: false,
    market: cards(market),
    ...(market ? { waiting: [...hands.keys()].slice(1) } : { phase: 'battle' }),
    ...rest,
  })
}

const sooner = [
  swingOf(attacks('UAM'), attacks('MUA')),
  led(['MMAAZZ', 'MMUZT', 'MZZZHT', 'HHZUUM', 'AAHHZ'], 'AUM'),
]
const longer = [
  swingOf(attacks('MTHUA'), attacks('HUTMA')),
  led(['TTZZMMH', 'UUUAATM', 'MHHHTUU', 'ZAAHUTM'], 'ATUHM'),
]
const leadBack = [
  swingOf(attacks('HUZ'), attacks('ZHU')),
  led(['AATHHZMM', 'HHHAMT', 'MZZHAAT'], 'UHZ'),
]
const putOff = [
  swingOf(attacks('MZUHA'), attacks('HZMUA')),
  led(['HHUUMMTZ', 'MUUTTTTH'], 'UMMAHZ'),
]
const lured = [
  swingOf(picks('HZ'), picks('ZU')),
  led(['UU', 'ZZ', 'UU'], 'Z', { market: 'HZU', waiting: [1] }),
]

test('attacks that pay alike are told apart by who leads the next round', () => {
  expect(why(...sooner, five)).toBe(
    'Attacking Uesugi was better. The battle then likely ends with Cy as leader, instead of Ben. ' +
      'Next round that makes you number 4 to pick, instead of number 5. Next time, order the ' +
      'last attacks so that the lead ends with you, or close on your right.',
  )
})

test('an attack that costs points now names them, and the round that it gains', () => {
  expect(why(...longer, five)).toMatch(
    /lead with you\..*Mōri likely pays .*Nobunaga 4 instead of 0\. The gain comes later\..* has 2 rounds instead of 1\. Next time, count the cards that will return/,
  )
})

test('a leader is told why it pays to end the battle without the lead', () => {
  expect(why(...leadBack, five)).toMatch(
    /only the others may take it\. So you can take it from Ben, .* Next time, let another player/,
  )
})

test('a lead that is kept is said to pass before another is named as leader', () => {
  expect(why(...putOff)).toContain(
    'That keeps the lead with you at first, but after Azai–Asakura and Uesugi it passes to Ben. ' +
      'So Honganji is attacked with Ben as leader, instead of you.',
  )
})

test('attacks that end alike leave the telling to the two lines', () => {
  const position = led(['MU', 'MU'], 'MU', { campaign: 2 })
  expect(why(swingOf(attacks('MU'), attacks('UM')), position)).toBe(
    `Attacking Mōri was better. ${UNTOLD}`,
  )
})

test('a card that is left is followed to its taker, with what it is worth to them', () => {
  expect(why(...lured, five)).toMatch(
    /^Taking Honganji was better\. The move leaves Azai–Asakura on offer for the others, in place of Honganji\. Ben would then likely take Azai–Asakura, to hold 3 of it, instead of Uesugi\. So one Uesugi likely goes to Nobunaga’s plan.* Next time, leave the later players a card/,
  )
})

test('a pick that is turned by another’s tells of both, and of the leader card', () => {
  const position = led(['', '', ''], '', { market: 'ZAUH', campaign: 2 })
  const swing = swingOf(picks('ZALH'), picks('ALUZ'))
  expect(why(swing, position, five)).toContain(
    'Ben would then likely take Ashikaga, instead of the leader card with Azai–Asakura. Cy ' +
      'would then likely take the leader card with Honganji, instead of Uesugi.',
  )
})

test('a card of his that is counted, and not yet in the plan, is said to be left to him', () => {
  const position = led(['Z', 'Z', 'ZZ'], 'H', { market: 'ZZA', waiting: [1] })
  expect(why(swingOf(picks('ZA'), picks('AZ')), position, five)).toContain(
    'One Azai–Asakura is likely left over, and joins Nobunaga’s plan. Cards in Azai–Asakura',
  )
})

test('a rival’s loss is told first, and why it counts, and then its price', () => {
  const position = led(['A', 'AAH'], 'H', { market: 'AMZ', victory: 'top-general', campaign: 2 })
  position.players[1].scored = cards('A')
  expect(why(swingOf(picks('AZ'), picks('MZ')), position)).toMatch(
    /would pay Ben 0 instead of 5.*\. Only the top general wins, and the rival to beat here is Ben\. That is worth the price: it also pays you 0 instead of 3\./,
  )
})

test.each(['ja', 'zh-Hant'])('these reasons are whole in %s', (language) => {
  for (const marked of [sooner, longer, leadBack, putOff, lured]) {
    const words = why(...marked, five, language).replaceAll(/Ben|Cy|Di|Ed/g, '')
    expect(words).not.toMatch(/[a-z{|]/i)
  }
})

test.each([
  ['keep', take('uesugi'), true],
  ['keep', take('honganji'), false],
  ['keep', LEAD, undefined],
  ['leave', take('uesugi'), false],
  ['leave', take('honganji'), true],
  ['want', take('uesugi'), undefined],
])('Ben has picked and says "%s" of Uesugi: %j heeds it, %s', (say, move, heeded) => {
  expect(wasHeeded({ faction: 'uesugi', say, seats: [1] }, tied, move)).toBe(heeded)
})

test('a wish is heeded by leaving the card or the attack, and one’s own is not judged', () => {
  const wish = { faction: 'mori', say: 'want', seats: [1] }
  const position = { ...tied, market: ['mori', 'uesugi', 'takeda'], waiting: [1] }
  expect(wasHeeded(wish, position, take('mori'))).toBe(false)
  expect(wasHeeded(wish, position, take('uesugi'))).toBe(true)
  expect(wasHeeded(wish, position, attack('mori'))).toBe(false)
  expect(wasHeeded({ ...wish, seats: [0] }, position, take('mori'))).toBeUndefined()
})
