import { expect, test } from 'vitest'
import {
  deal,
  endingOf,
  fullDeck,
  isDecided,
  play,
  resolveRules,
  savingAttack,
} from '../src/index.ts'

/**
 * Seat 1 leads, and seat 0 leads next. Seats 2 and 3 take two places in both factions, so the third
 * goes to seat 0 only where it leads, and else to Nobunaga.
 */
function lastBattle(headStart = 0) {
  const rules = resolveRules({ headStart })
  const strong = { hand: ['takeda', 'takeda', 'honganji', 'honganji'], scored: [] }
  const players = [{ hand: ['takeda'], scored: [] }, { hand: [], scored: [] }, strong, strong]
  return {
    ...deal({ rules, players: 4, firstLeader: 1, deck: fullDeck(rules.cards, 4) }),
    ...{ phase: 'battle', campaign: 2, turn: 1, leader: 1, players },
    nobunaga: { plan: ['takeda', 'honganji'], reserve: [], scored: [] },
  } as any
}

function playOut(game, ...factions) {
  const attacks = factions.map((faction) => {
    const next = play(game, { type: 'attack', faction })
    game = next.game
    return next.happened[0] as any
  })
  return { end: game, attacks }
}

test('a battle is decided only where no order of attacks changes who wins', () => {
  expect(isDecided(lastBattle())).toBe(false)
  expect(isDecided(lastBattle(20))).toBe(true)
  expect(isDecided({ ...lastBattle(20), campaign: 1 })).toBe(false)
})

test('a friend has saved a winner whom another target would have lost the game', () => {
  const { end, attacks } = playOut(lastBattle(), 'honganji', 'takeda')
  expect(savingAttack(end, attacks, 0)).toEqual({ attack: attacks[0], fatal: 'takeda' })
})

test('no one has saved a seat that wins either way', () => {
  const start = lastBattle()
  const players = start.players.with(0, { hand: ['takeda'], scored: ['mori', 'uesugi'] })
  const { end, attacks } = playOut({ ...start, players }, 'honganji', 'takeda')
  expect(savingAttack(end, attacks, 0)).toBeUndefined()
})

test('there are three endings', () => {
  const endings = [[0, 1], [1], []].map((winners) =>
    endingOf({ scores: [9, 9], nobunaga: 5, winners }),
  )
  expect(endings).toEqual(['all-won', 'some-won', 'all-lost'])
})
