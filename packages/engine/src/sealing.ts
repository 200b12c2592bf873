import { previewAttack } from './attack.ts'
import { factionsIn, sorted, type Cards } from './cards.ts'
import { isLegal, legalMoves, withinRound } from './game.ts'
import { bareMove, moveKey, sameMove, type Move } from './move.ts'
import { playerAt, type Position, type Seat } from './position.ts'

/** An attack with `after` is an exception: it fits only after these attacks, in this order. */
export type SealedMove = Move & { readonly after?: Cards }

/** How many positions of a battle a player may answer in advance. */
export const BATTLE_CASES = 6

export function sealedKey(move: SealedMove): string {
  return move.after ? `${moveKey(move)} after ${move.after.join()}` : moveKey(move)
}

/** All of a list but the exceptions for other positions. */
export function listAt(position: Position, list: readonly SealedMove[]): SealedMove[] {
  return list.filter(({ after }) => !after || after.join() === position.attacked.join())
}

/** Whether two moves give the same, as two equal pairs do. Both must lie in the position. */
export function sameChoice({ columns }: Position, a: Move, b: Move): boolean {
  const key = (move: Move): string =>
    move.type === 'take-pair' ? sorted(columns[move.column] ?? []).join() : moveKey(move)
  return key(a) === key(b)
}

/** The places of a list, best first. Equal pairs that follow one another share a place. */
export function placesOf<M extends Move>(position: Position, list: readonly M[]): [M, ...M[]][] {
  const places: [M, ...M[]][] = []
  for (const move of list) {
    const last = places.at(-1)
    if (last && move.type === 'take-pair' && sameChoice(position, last[0], move)) last.push(move)
    else places.push([move])
  }
  return places
}

/** A move's place in a list, from 1, or 0. */
export function placeIn(position: Position, list: readonly Move[], move: Move): number {
  return placesOf(position, list).findIndex((place) => place.some((one) => sameMove(one, move))) + 1
}

/** A listed pick is played only once the cards above it have left the market. */
export function whenPlayed(position: Position, list: readonly Move[], move: Move): Position {
  const place = list.findIndex((listed) => sameMove(listed, move))
  const above = list.slice(0, Math.max(place, 0))
  const market = position.market.filter(
    (faction) => !above.some((listed) => sameMove(listed, { type: 'take-card', faction })),
  )
  return { ...position, market }
}

/** Whether no card was turned up between two positions, and no phase ended. */
export function sameRound(a: Position, b: Pick<Position, 'campaign' | 'phase' | 'round'>): boolean {
  return a.campaign === b.campaign && a.phase === b.phase && a.round === b.round
}

/** The first of a sealed list that the player to move may make. */
export function firstSealed(position: Position, list: readonly SealedMove[]): Move | undefined {
  const move = listAt(position, list).find((move) => isLegal(position, move))
  return move && bareMove(move)
}

/** Whether the seat has a pick to come in this round, be it forced, or may yet lead an attack. */
export function hasTurnLeft(position: Position, seat: Seat): boolean {
  switch (position.phase) {
    case 'opening':
      return playerAt(position, seat).hand.length === 0
    case 'preparation':
      return position.turn === seat || position.waiting.includes(seat)
    case 'battle':
      return battleCases(position, seat).length > 0
    case 'finished':
      return false
  }
}

/** The attacks that a list may rank for the whole battle. */
export function wholeBattle(position: Position): SealedMove[] {
  return position.phase === 'battle' ? legalMoves(position) : []
}

/**
 * The picks that a seat may seal now, or a battle's exceptions. There are none where it can have no
 * choice in this round.
 */
export function candidates(position: Position, seat: Seat): SealedMove[] {
  const { phase, turn, players, market, attacked } = position
  if (phase === 'battle') {
    const targets = factionsIn(position.nobunaga.plan)
    return battleCases(position, seat).flatMap((attacks) =>
      targets
        .filter((faction) => !attacks.includes(faction))
        .map((faction) => ({ type: 'attack', faction, after: [...attacked, ...attacks] })),
    )
  }
  if (turn === null || !hasTurnLeft(position, seat)) return []
  // The leader card comes into the market with the round's first pick.
  const toCome = turn !== seat && market.length > players.length
  const moves = legalMoves(toCome ? { ...position, leaderCardInMarket: true } : position)
  const goneByThen = phase === 'opening' ? (turn - seat + players.length) % players.length : 0
  return moves.length - goneByThen > 1 ? moves : []
}

/** The shortest runs of others' attacks, from now, after which the seat has a target to choose. */
export function battleCases(position: Position, seat: Seat): Cards[] {
  const targets = factionsIn(position.nobunaga.plan)
  // An attack moves only its own faction's cards, so where the lead goes depends on no other.
  const passes: Seat[][] = position.players.map(() => [])
  const cases: Cards[] = []
  const lines = [{ attacks: [] as Cards, leader: position.leader }]
  for (const { attacks, leader } of lines) {
    if (cases.length === BATTLE_CASES || targets.length - attacks.length < 2) break
    if (leader === seat) cases.push(attacks)
    else
      for (const [n, faction] of targets.entries()) {
        if (attacks.includes(faction)) continue
        const known = passes[leader] ?? []
        known[n] ??= previewAttack({ ...position, leader }, faction).nextLeader
        lines.push({ attacks: [...attacks, faction], leader: known[n] })
      }
  }
  return cases
}

/** Whether a list of picks answers each choice that the seat can meet in this round. */
export function coversRound(position: Position, seat: Seat, list: readonly SealedMove[]): boolean {
  if (!hasTurnLeft(position, seat)) return true
  const legal = legalMoves(position)
  const chooses = position.turn === seat && legal.length > 1
  return (chooses ? [firstSealed(position, list)] : legal).every((move) => {
    if (!move) return false
    const next = withinRound(position, move)
    return next.turn === null || coversRound(next, seat, list)
  })
}
