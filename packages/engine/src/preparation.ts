import { withoutOne, type Cards, type Faction } from './cards.ts'
import { draw } from './deck.ts'
import { after, type Happening, type Transition } from './happening.ts'
import { clockwiseFrom, intoHand, type Game, type Position, type Seat } from './position.ts'
import { planSize } from './rules.ts'

/** Cards back from the reserve count towards the plan, but there is always at least one round. */
function roundsWith({ rules, players }: Position, plan: Cards): number {
  const returned = rules.secondPreparation === 'full' ? 0 : plan.length
  return Math.max(1, planSize(players.length) - returned)
}

/** The rounds of the second preparation, told at the end of the first battle. */
export function secondRounds(position: Position): number {
  return roundsWith(position, position.nobunaga.reserve)
}

export function beginPreparation(game: Game): Transition {
  const rounds = roundsWith(game, game.nobunaga.plan)
  return beginRound({ ...game, phase: 'preparation', round: 0, rounds })
}

export function beginRound(game: Game): Transition {
  const { campaign, leader, rounds } = game
  const round = game.round + 1
  const { drawn: market, deck } = draw(game.deck, game.players.length + 1)
  return {
    game: {
      ...game,
      deck,
      market,
      round,
      turn: leader,
      waiting: clockwiseFrom(game, leader).slice(1),
    },
    happened: [{ type: 'round-began', campaign, round, rounds, leader, market }],
  }
}

export function takeCard(game: Game, seat: Seat, faction: Faction): Transition {
  const opensRound = game.market.length > game.players.length
  const happened: Happening[] = [{ type: 'card-taken', seat, faction }]
  if (opensRound) happened.push({ type: 'leader-card-offered', seat })
  return after(
    happened,
    nextPick({
      ...game,
      players: intoHand(game, seat, [faction]),
      market: withoutOne(game.market, faction),
      leaderCardInMarket: game.leaderCardInMarket || opensRound,
    }),
  )
}

/** The new leader picks a faction card after everyone else. */
export function takeLeader(game: Game, seat: Seat): Transition {
  return after(
    [{ type: 'leader-card-taken', seat, from: game.leader }],
    nextPick({
      ...game,
      leader: seat,
      leaderCardInMarket: false,
      waiting: [...game.waiting, seat],
    }),
  )
}

function nextPick(game: Game): Transition {
  const [turn, ...waiting] = game.waiting
  return turn === undefined ? endRound(game) : { game: { ...game, turn, waiting }, happened: [] }
}

function endRound(game: Game): Transition {
  const happened: Happening[] = game.market.map((faction) => ({ type: 'card-planned', faction }))
  if (game.leaderCardInMarket) happened.unshift({ type: 'leader-card-returned', seat: game.leader })
  const nobunaga = { ...game.nobunaga, plan: [...game.nobunaga.plan, ...game.market] }
  return { game: { ...game, nobunaga, market: [], leaderCardInMarket: false }, happened }
}
