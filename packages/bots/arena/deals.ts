import { deal, fullDeck, resolveRules, shuffled } from '@nobunaga/engine'
import type { Game, Rules, Setup } from '@nobunaga/engine'
import { Random } from '../src/random.ts'

/** Deck number `deck` of the arena. Seat 0 is always the first leader. */
export function setupFor(players: number, options: Partial<Rules>, deck: number): Setup {
  const rules = resolveRules(options)
  const random = new Random(8 * deck + players)
  const cards = shuffled(fullDeck(rules.cards, players), (bound) => random.below(bound))
  return { players, rules, firstLeader: 0, deck: cards }
}

export function dealFor(players: number, options: Partial<Rules>, deck: number): Game {
  return deal(setupFor(players, options, deck))
}
