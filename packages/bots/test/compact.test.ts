import { FACTIONS, legalMoves, moveKey, resultOf } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { forAnyGame, seeded } from '../../engine/test/tables.ts'
import { members } from '../src/compact/pile.ts'
import { engineMove, legal, play } from '../src/compact/play.ts'
import { winners } from '../src/compact/result.ts'
import { FINISHED, NOBUNAGA, State } from '../src/compact/state.ts'

function withTrueDeck(game) {
  const state = new State(game)
  state.deck.set(game.deck.map((card) => FACTIONS.indexOf(card)))
  return state
}

const onTable = (state) =>
  [
    [state.phase, state.campaign, state.leader, state.phase === FINISHED || state.turn],
    [state.market, state.plan, state.reserve, state.hands, state.scored, state.points],
  ].join(' ')

test('from any position, the compact state follows the engine move for move', () => {
  const chance = seeded(1)
  forAnyGame(250, ({ setup, games, moves }) => {
    const from = chance(2) * chance(moves.length)
    const state = withTrueDeck(games[from])
    for (let n = from; n < moves.length; n++) {
      const offered = members(legal(state))
      const keys = offered.map((move) => moveKey(engineMove(state, move)))
      expect(keys.join()).toBe(legalMoves(games[n]).map(moveKey).join())
      play(state, offered[keys.indexOf(moveKey(moves[n]))])
      const fresh = new State(games[n + 1])
      expect(onTable(state)).toBe(onTable(fresh))
      expect(legal(fresh)).toBe(legal(state))
    }
    expect({
      scores: [...state.points.subarray(0, setup.players)],
      nobunaga: state.points[NOBUNAGA],
      winners: members(winners(state)),
    }).toEqual(resultOf(games.at(-1)))
  })
})

test('a state that is copied back is the state it was', () => {
  forAnyGame(30, ({ games }) => {
    const root = withTrueDeck(games[7])
    const state = withTrueDeck(games[7])
    while (state.phase !== FINISHED) play(state, members(legal(state))[0])
    state.copy(root)
    expect(state).toEqual(root)
  })
})
