import type { Seat } from '@nobunaga/engine'
import { SILENCE_MS, type Occupant, type View } from '@nobunaga/protocol'

export function mover({ turn, players }: View): Occupant | undefined {
  return turn === null ? undefined : players[turn]
}

export function ownSeats({ players }: View): Seat[] {
  return players.flatMap((player, seat) => (player.yours ? [seat] : []))
}

/** An imported record may be unfinished, but no one plays it on. */
export function isRunning(view: View): boolean {
  return view.status === 'playing' && !view.imported
}

/** The stand-in takes an absent player's turn at once, unless the game has paused. */
export function waitsForViewer(view: View): boolean {
  const player = mover(view)
  return isRunning(view) && !!player?.yours && (!player.away || !!view.paused)
}

/** Whether one person plays, with no one else at the table or at their device. */
export function isSolo({ players }: View): boolean {
  return players.every((player) => player.bot ?? (player.yours && !player.guest))
}

/** The other players' seats that have kept the table waiting so long that it may go on. */
export function silentSeats({ players }: View, now: number): Seat[] {
  return players.flatMap(({ yours, silentSince }, seat) =>
    !yours && silentSince && now - Date.parse(silentSince) >= SILENCE_MS ? [seat] : [],
  )
}
