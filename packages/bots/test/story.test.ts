import { play, replay, resultOf, sameMove } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { mixedGame } from '../arena/game.ts'
import { playerNamed } from '../arena/players.ts'
import { tablesFor } from '../arena/tables.ts'
import { judgeGame, judgeStretch, JUDGE_WORK, stretchesOf, summarise } from '../src/index.ts'

const WORK = JUDGE_WORK / 50
const FIELDS = ['random', 'easy', 'normal', 'random,easy,normal', 'easy,normal']
const games = tablesFor({
  players: 'all',
  victory: 'all',
  preparation: 'top-up',
  'head-start': '0',
  decks: '5',
})
  .flatMap(({ setups }) =>
    setups.map((setup, deck) => mixedGame(setup, FIELDS[deck].split(',').map(playerNamed), deck)),
  )
  .map(({ record }) => {
    const steps = judgeGame(record, WORK)
    return { record, steps, outcomes: replay(record).steps, review: summarise(record, steps) }
  })

const change = ({ before, after }, seat) => after.chances[seat] - before.chances[seat]
const outlook = ({ chances, nobunaga }) => ({ chances, nobunaga })
const turnsUpCards = (outcomes, move) =>
  outcomes[move].game.deck.length < outcomes[move - 1].game.deck.length
const share = (items, holds) => items.filter(holds).length / items.length
const marks = games.flatMap(({ review }) => review.choices.filter(({ mark }) => mark))

test('the graph moves only by a choice or by cards, and by what the choice’s table says', () => {
  for (const { record, outcomes, review } of games)
    for (let move = 1; move <= record.moves.length; move++) {
      if (turnsUpCards(outcomes, move)) continue
      const choice = review.choices.find((one) => one.move === move)
      const told = choice?.alternatives.find(({ played }) => played) ?? review.graph[move - 1]
      expect(outlook(review.graph[move])).toEqual(outlook(told))
    }
})

test('no judgement knows the cards that came after it', () => {
  for (const { record, steps, outcomes } of games.filter((_, at) => at % 4 === 0)) {
    const { from, to } = stretchesOf(record)[2]
    const seen = record.deck.length - outcomes[from].game.deck.length
    const deck = [...record.deck.slice(0, seen), ...record.deck.slice(seen).reverse()]
    const other = { ...record, deck, moves: record.moves.slice(0, to) }
    expect(judgeStretch(other, from, WORK)).toEqual(steps.slice(from, to))
  }
})

test('for 19 players in 20, at most 10 points are left unplaced', () => {
  const splits = games.flatMap(({ review }) => review.splits)
  expect(share(splits, ({ noise }) => Math.abs(noise) <= 0.1)).toBeGreaterThanOrEqual(0.95)
})

test('a verdict blames the largest loss of the split, and passes over no worse move of it', () => {
  const blamed = new Set()
  for (const { review } of games)
    for (const { seat, blame, swing } of review.defeats.filter((defeat) => defeat.swing)) {
      const { cards, own, orders, others } = review.splits[seat]
      const bySeat = others.with(seat, own + orders)
      blamed.add(blame === 'cards' ? blame : blame === seat ? 'own' : 'other')
      expect(swing.type === 'cards' ? 'cards' : swing.seat).toBe(blame)
      expect(blame === 'cards' ? cards : bySeat[blame]).toBeCloseTo(Math.min(cards, ...bySeat), 4)
      if (blame === seat) continue
      const effects = review.choices
        .filter((choice) => choice.seat === blame)
        .map(({ alternatives }) => alternatives.find(({ played }) => played).effect.chances[seat])
      expect(change(swing, seat)).toBeLessThan(Math.min(0, ...effects) + 1e-6)
    }
  expect([...blamed].sort()).toEqual(['cards', 'other', 'own'])
})

test('a verdict blames a player’s own move only if it is the costliest that is marked', () => {
  for (const { review } of games)
    for (const { seat, swing } of review.defeats.filter(({ seat, blame }) => blame === seat)) {
      const marked = review.choices.filter((choice) => choice.seat === seat && choice.mark)
      const most = Math.max(...marked.map(({ loss }) => loss))
      expect(swing?.move).toBe(marked.findLast(({ loss }) => loss === most)?.move)
    }
})

test('a verdict calls a fall the end only if the graph stays down, and tells where it came back', () => {
  const defeats = games.flatMap(({ review }) =>
    review.defeats.filter(({ swing }) => swing).map((defeat) => ({ ...defeat, ...review })),
  )
  for (const { seat, swing, decisive, rebound, graph } of defeats) {
    const peak = Math.max(...graph.slice(swing.move).map(({ chances }) => chances[seat]))
    expect(decisive).toBe(Math.max(peak, swing.after.chances[seat]) < 0.05)
    expect(rebound?.chance).toBe(peak >= swing.after.chances[seat] + 0.1 ? peak : undefined)
    if (rebound) expect(graph[rebound.n].chances[seat]).toBe(peak)
  }
  expect(defeats.some(({ rebound }) => rebound)).toBe(true)
})

test('marks, turning points and verdicts tell of a move in the same figures and reasons', () => {
  for (const { review } of games) {
    const told = [...review.turningPoints, ...review.defeats.flatMap(({ swing }) => swing ?? [])]
    for (const swing of told.filter(({ type }) => type === 'choice'))
      expect(review.choices.find(({ move }) => move === swing.move).swings).toContainEqual(swing)
  }
  for (const { seat, mark, swings, alternatives } of marks) {
    const own = swings.find(({ subject }) => subject === seat)
    expect(-change(own, seat)).toBeGreaterThan(mark === 'blunder' ? 0.2499 : 0.0999)
    expect(own.instead).toEqual(alternatives[0].move)
  }
})

test('nine marks in ten have a reason, which points the way that the chance went', () => {
  const hasReason = ({ seat, swings }) =>
    swings.find(({ subject }) => subject === seat).differences.length > 0
  expect(marks.length).toBeGreaterThan(20)
  expect(share(marks, hasReason)).toBeGreaterThanOrEqual(0.9)
  for (const swing of marks.flatMap(({ swings }) => swings))
    for (const { who, instead, played } of swing.differences) {
      const helps = who === swing.subject ? instead > played : instead < played
      expect(helps).toBe(change(swing, swing.subject) < 0)
    }
})

test('only a move of the first campaign has a reason in a later battle', () => {
  const later = games
    .flatMap(({ review }) => review.choices.flatMap(({ swings }) => swings))
    .filter(({ differences }) => differences.some(({ later }) => later))
  expect(new Set(later.map(({ campaign }) => campaign))).toEqual(new Set([1]))
})

test('on the engine, a winning line wins, and brings about what its reasons say', () => {
  const causes = new Set()
  for (const { review, outcomes } of games)
    for (const swing of review.choices.flatMap(({ swings }) => swings)) {
      expect(swing.line !== null).toBe(swing.exact && change(swing, swing.subject) < 0)
      if (!swing.line) continue
      expect(sameMove(swing.line.moves[0], swing.instead)).toBe(true)
      let { game } = outcomes[swing.move - 1]
      const attacks = swing.line.moves.flatMap((move) => {
        expect(move.seat).toBe(game.turn)
        const next = play(game, move)
        game = next.game
        return next.happened.filter(({ type }) => type === 'attack')
      })
      expect(resultOf(game)).toEqual(swing.line.result)
      expect(swing.line.result.winners).toContain(swing.subject)

      for (const { who, faction, value, points, instead, through } of swing.differences) {
        causes.add(through)
        const attack = attacks.find((one) => one.faction === faction)
        const rank = attack?.ranking.find((one) => one.who === who)
        expect(rank?.scored === value && rank.points === points).toBe(instead === 1)
        if (through === 'plan') expect(!!attack).toBe(instead === 1)
        if (through === 'lead') expect(attack.seat).toBe(swing.subject)
        if (through === 'lead' || through === 'tie')
          expect(attack.ranking.find(({ scored }) => !scored).strength).toBe(rank.strength)
      }
    }
  expect([...causes].sort()).toEqual(['cards', 'lead', 'plan', 'tie'])
})

test('in a fork, nothing is put down to the moves or the cards before it', () => {
  const FORK = 15
  for (const { record, steps, review: whole } of games) {
    const review = summarise(record, steps, FORK)
    const told = [...review.turningPoints, ...review.defeats.flatMap(({ swing }) => swing ?? [])]
    expect(told.filter(({ move }) => move <= FORK)).toEqual([])
    expect(review.choices).toEqual(
      whole.choices.map((one) =>
        one.move > FORK ? one : { ...one, inherited: true, mark: null, swings: [] },
      ),
    )
    for (const { seat, start, noise } of review.splits) {
      expect(start).toBe(review.graph[FORK].chances[seat])
      expect(Math.abs(noise)).toBeLessThan(0.15)
    }
  }
})
