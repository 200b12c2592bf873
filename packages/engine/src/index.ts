export * from './attack.ts'
export * from './cards.ts'
export * from './cause.ts'
export {
  cardsNeeded,
  cardsSeen,
  copies,
  deckLasts,
  fullDeck,
  shuffled,
  undrawn,
  type Chance,
} from './deck.ts'
export * from './ending.ts'
export * from './forecast.ts'
export * from './game.ts'
export type { Attack, Happening, LeaderReason, Transition, Rank, TieReason } from './happening.ts'
export * from './lead.ts'
export * from './move.ts'
export { deal, type Setup } from './opening.ts'
export {
  clockwiseFrom,
  factionsOnOffer,
  isSolvable,
  leftOf,
  PHASES,
  playerAt,
  positionOf,
  rightOf,
} from './position.ts'
export type {
  Campaign,
  Contender,
  Game,
  Nobunaga,
  Phase,
  Player,
  Position,
  Seat,
} from './position.ts'
export { secondRounds } from './preparation.ts'
export * from './record.ts'
export * from './rules.ts'
export * from './scoring.ts'
export * from './sealing.ts'
export * from './view.ts'
