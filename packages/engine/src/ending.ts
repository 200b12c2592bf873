import { scorers } from './attack.ts'
import { factionsIn, withoutOne, type Faction } from './cards.ts'
import { legalMoves, play } from './game.ts'
import type { Attack } from './happening.ts'
import type { Game, Position, Seat } from './position.ts'
import { resultOf, type Result } from './scoring.ts'

export type Ending = 'all-won' | 'some-won' | 'all-lost'

export function endingOf({ scores, winners }: Result): Ending {
  if (winners.length === 0) return 'all-lost'
  return winners.length === scores.length ? 'all-won' : 'some-won'
}

/** Tries the orders of the last battle's attacks, of which there are 720 at most. */
function everyEnd(game: Game, holds: (result: Result) => boolean): boolean {
  if (game.phase === 'finished') return holds(resultOf(game))
  return legalMoves(game).every((move) => everyEnd(play(game, move).game, holds))
}

/** Whether the same seats win the last battle, whatever anyone does. */
export function isDecided(position: Position): boolean {
  if (position.phase !== 'battle' || position.campaign !== 2) return false
  const outcomes = new Set<string>()
  return everyEnd(
    { ...position, deck: [] },
    ({ winners }) => outcomes.add(winners.join()).size === 1,
  )
}

/** Another's latest attack of the last battle in whose place one target would have lost a winner the game. */
export function savingAttack(
  end: Position,
  attacks: readonly Attack[],
  winner: Seat,
): { attack: Attack; fatal: Faction } | undefined {
  let game: Game = { ...end, deck: [] }
  for (const attack of attacks.filter(({ campaign }) => campaign === 2).toReversed()) {
    game = undone(game, attack)
    if (attack.seat === winner) continue
    const fatal = factionsIn(game.nobunaga.plan).find((faction) =>
      everyEnd(
        play(game, { type: 'attack', faction }).game,
        (one) => !one.winners.includes(winner),
      ),
    )
    if (fatal) return { attack, fatal }
  }
  return undefined
}

/** All that decides the rest of a battle, as it was before an attack. */
function undone(game: Game, attack: Attack): Game {
  const { faction, ranking, seat: leader } = attack
  const scored = scorers(attack)
  const { plan, scored: pile } = game.nobunaga
  const his = ranking.find(({ who }) => who === 'nobunaga')?.strength ?? 0
  return {
    ...game,
    phase: 'battle',
    turn: leader,
    leader,
    players: game.players.map((player, seat) =>
      scored.includes(seat)
        ? { hand: [...player.hand, faction], scored: withoutOne(player.scored, faction) }
        : player,
    ),
    nobunaga: {
      plan: [...plan, ...Array<Faction>(his).fill(faction)],
      reserve: [],
      scored: scored.includes('nobunaga') ? withoutOne(pile, faction) : pile,
    },
  }
}
