// What the app does to seal: it replays the pushed moves, and works out the candidates itself.
import { randomInt } from 'node:crypto'
import { candidates, deal, play, resolveRules, shuffled } from '@nobunaga/engine'
import type { Game, SealedMove, Seat } from '@nobunaga/engine'
import type { Added, View } from '@nobunaga/protocol'

/** A game as its pushes tell it. */
export class Replay {
  game: Game
  private cardsKnown: number

  constructor({ seats, rules, firstLeader }: View, added: Added) {
    const setup = { players: seats, rules: resolveRules(rules), firstLeader: firstLeader ?? 0 }
    this.game = deal({ ...setup, deck: added.cards })
    this.cardsKnown = added.cards.length
    this.add(added)
  }

  add({ moves, cardsFrom, cards }: Added): void {
    const turned = cards.slice(this.cardsKnown - cardsFrom)
    this.cardsKnown += turned.length
    if (turned.length > 0) this.game = { ...this.game, deck: [...this.game.deck, ...turned] }
    for (const move of moves) this.game = play(this.game, move).game
  }
}

/** Every card in a random order, or one attack for each position of a battle. */
export function anyList(game: Game, seat: Seat): SealedMove[] {
  const moves = shuffled(candidates(game, seat), randomInt)
  if (game.phase !== 'battle') return moves
  return [...new Map(moves.map((move) => [move.after?.join(), move])).values()]
}
