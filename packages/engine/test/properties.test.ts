import { expect, test } from 'vitest'
import { boardView, cardsNeeded, cardsSeen, legalMoves, positionOf } from '../src/index.ts'
import { replay, shuffled, sorted, turnedUp, undrawn } from '../src/index.ts'
import { forAnyGame, seeded } from './tables.ts'

test('cards are conserved, and whoever counts them knows which are undrawn', () => {
  forAnyGame(60, ({ setup, games }) => {
    for (const game of games) {
      expect(sorted([...cardsSeen(game), ...game.deck]).join()).toBe(sorted(setup.deck).join())
      expect(undrawn(game).join()).toBe(sorted(game.deck).join())
    }
  })
})

test('every game ends, within 75 moves and the cards that a deck must have', () => {
  forAnyGame(300, ({ setup, games, moves }) => {
    expect(games.at(-1)).toMatchObject({ phase: 'finished', campaign: 2, nobunaga: { plan: [] } })
    expect(moves.length).toBeLessThanOrEqual(75)
    expect(turnedUp(setup, games.at(-1)).length).toBeLessThanOrEqual(cardsNeeded(setup.players))
  })
})

test('a record round-trips through JSON, position by position', () => {
  forAnyGame(40, ({ record, games }) => {
    const { steps, failure } = replay(JSON.parse(JSON.stringify(record)))
    expect(failure).toBeNull()
    expect(steps.map((step) => JSON.stringify(step.game))).toEqual(
      games.map((game) => JSON.stringify(game)),
    )
  })
})

test('games that differ only in undrawn cards give every viewer identical views', () => {
  forAnyGame(100, ({ setup, record, games }) => {
    const chance = seeded(games.length)
    const n = chance(games.length)
    const seen = turnedUp(setup, games[n])
    const shown = (deck) => {
      const { steps, failure } = replay({ ...record, deck, moves: record.moves.slice(0, n) })
      const { game } = steps.at(-1)
      const views = [null, 'all', ...game.players.keys()].map((viewer) => boardView(game, viewer))
      const log = steps.map((step) => step.happened)
      return { failure, views, log, position: positionOf(game), moves: legalMoves(game) }
    }
    expect(shown([...seen, ...shuffled(games[n].deck, chance)])).toEqual(shown(setup.deck))
    expect(shown(seen)).toEqual(shown(setup.deck))
  })
})
