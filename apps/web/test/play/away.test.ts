import { causeOf, fullDeck, makeRecord, resolveRules } from '@nobunaga/engine'
import { SAMPLE_GAME } from '@nobunaga/bots'
import { unseenText, wishesOf } from '@nobunaga/words/review'
import { beforeAll, expect, test } from 'vitest'
import { attack, battle } from '../../../../packages/engine/test/tables.ts'
import { stepsOf } from '../../src/board/steps.ts'
import { stepReasons } from '../../src/board/words/reasons.ts'
import { askedNow, recap } from '../../src/play/games/recap.ts'
import { waitsForViewer } from '../../src/play/games/seats.ts'
import { listOf, loadAreas, setLanguage, t, words } from '../../src/base/words/i18n.ts'
import { explanation } from '../../src/play/sealing/words.ts'

beforeAll(async () => {
  await loadAreas(['recap', 'review', 'sealing'])
  await setLanguage('en')
})

const voice = { seats: ['Ai', 'Ben', 'Cho'].map((name) => ({ name })), viewer: 2 }
const take = (faction) => ({ type: 'take-card', faction })
const sealed = { cause: 'order', sealed: true }

/** The opening and one round, in which Cho picks last from Takeda, Uesugi, Mōri and Honganji. */
function roundWith(how) {
  const rules = resolveRules()
  const deck = [...Array(6).fill('ashikaga'), 'takeda', 'uesugi', 'mori', 'honganji']
  const setup = {
    players: 3,
    rules,
    firstLeader: 0,
    deck: [...deck, ...fullDeck(rules.cards, 3).slice(1, 5)],
  }
  const moves = [
    ...[2, 1, 0].map((seat) => ({ type: 'take-pair', column: seat, seat })),
    { ...take('takeda'), seat: 0 },
    { ...take('uesugi'), seat: 1 },
    { ...take('mori'), seat: 2, ...how },
  ]
  return stepsOf(makeRecord(setup, ['', '', ''], moves))
}
const list = { move: 6, sealedAfter: 4, moves: [take('uesugi'), take('mori')] }

const DEALT = stepsOf(SAMPLE_GAME)[0].position

test.each([
  [sealed, 'sealed', 'You got Mōri, second on your list.', 'sealed this choice in advance'],
  [
    { cause: 'order', standIn: true },
    'stand-in, as asked',
    'The stand-in took Mōri for you, as you asked.',
    'asked the stand-in',
  ],
  [{ cause: 'order' }, 'by order', 'Your standing order took Mōri.', 'A standing order'],
  [
    { cause: 'clock' },
    'while away',
    'You were away, so the stand-in took Mōri for you.',
    'was away, or out of time',
  ],
])('the log and the recap tell how %j came about', (how, badge, got, reason) => {
  const steps = roundWith(how)
  expect(t(`board.causes.${causeOf(steps[6].move)}`)).toBe(badge)
  expect(stepReasons(voice, steps[6])[0]).toContain(reason)
  expect(recap(voice, steps.slice(4), how === sealed ? [list] : [], steps[0].position)).toEqual([
    got,
    'Nobunaga gained Honganji for his plan.',
  ])
})

test.each([
  [sealed, /^You attacked Mōri, from your list\. Points for/],
  [{ cause: 'clock' }, /^You were away, so the stand-in attacked Mōri for you\. Points for/],
  [{ cause: 'bot' }, /^The stand-in attacked Mōri for you\. Points for/],
  [{ cause: 'order' }, /^Your standing order attacked Mōri\. Points for/],
  [{ cause: 'forced' }, /^Mōri was attacked\. Points for/],
])('the recap tells how my attack %j came about', (how, told) => {
  const step = stepsOf(SAMPLE_GAME).find(
    ({ move }) => move?.type === 'attack' && move.faction === 'mori',
  )
  const steps = [{ ...step, move: { ...step.move, cause: undefined, ...how } }]
  const seats = SAMPLE_GAME.players
  expect(recap({ seats, viewer: step.move.seat }, steps, [], DEALT)[0]).toMatch(told)
  expect(recap({ seats, viewer: null }, steps, [], DEALT)[0]).toMatch(/^Mōri was attacked\./)
})

test('a sealed battle is told in a line, and so is a list that ran out', () => {
  const position = battle({ hands: ['', ''], plan: 'mori takeda uesugi' })
  const moves = [{ ...attack('mori'), after: ['takeda'] }, attack('uesugi'), attack('mori')]
  const sealing = { state: 'sealed', position, stored: { moves }, covered: true }
  const told = (list, gone) => explanation(voice, { ...sealing, list, gone }, true)
  expect(told(moves, [])).toBe('Sealed. Your list: Uesugi, then Mōri. It has 1 exception.')
  expect(told([], moves)).toMatch(/^All that you listed is gone\. You will be asked/)
})

test('a whole game’s recap adds up to its scores', () => {
  const steps = stepsOf(SAMPLE_GAME)
  const seats = SAMPLE_GAME.players
  const { scores, nobunaga } = steps.at(-1).happened.at(-1).result
  const [points] = recap({ seats, viewer: null }, steps, [], DEALT)
  expect(points).toContain(`Nobunaga (+${nobunaga})`)
  seats.forEach(({ name }, seat) => expect(points).toContain(`${name} (+${scores[seat]})`))
})

test('the review shows my list, and what was picked after I sealed it', () => {
  const told = { words, voice: { ...voice, viewer: null }, steps: roundWith(sealed) }
  expect(wishesOf(told, list)).toEqual(['Take Uesugi', 'Take Mōri'])
  expect(unseenText({ ...told, lists: [list] }, 6)).toContain(
    'before you could see this: Ben took Uesugi. The',
  )
  expect(unseenText({ ...told, lists: [{ ...list, sealedAfter: 5 }] }, 6)).toBe('')
  expect(unseenText(told, 6)).toContain('perhaps before the moves ahead of it')
  expect(unseenText({ ...told, steps: roundWith({}) }, 6)).toBe('')
})

test.each([
  [2, [2], 'Now take a card.'],
  [0, [0, 2], 'Now seal your list for this round.'],
  [0, [0, 1], 'Nothing is asked of you now. The table waits for Ai and Ben.'],
  [0, undefined, 'Nothing is asked of you now. The table waits for Ai.'],
])('with seat %i to move and %j awaited, the recap ends: %s', (turn, waitingFor, asked) => {
  const players = voice.seats.map((seat, n) => ({ ...seat, yours: n === 2 }))
  const view = {
    status: 'playing',
    you: 2,
    turn,
    waitingFor,
    players,
    board: { phase: 'preparation' },
  }
  expect(askedNow(view)).toBe(asked)
  expect(waitsForViewer(view)).toBe(asked.startsWith('Now'))
})

test('a right-to-left name is fenced off, once, in sentences and lists', () => {
  const scorers = listOf([t('board.log.points', { name: 'שרה', points: 4 }), 'علي', 'Ben'])
  expect(t('board.log.scored', { scorers })).toBe(
    'Points for \u2068שרה\u2069 (+4), \u2068علي\u2069, and Ben.',
  )
})
