import type { Seat } from '@nobunaga/engine'
import type { Occupant, View } from '@nobunaga/protocol'

export function mover({ turn, players }: View): Occupant | undefined {
  return turn === null ? undefined : players[turn]
}

export function ownSeats({ players }: View): Seat[] {
  return players.flatMap((player, seat) => (player.yours ? [seat] : []))
}

/** The viewer's seat is the stand-in's for good, and they only watch. */
export function isDismissed({ players }: View): boolean {
  return players.some(({ yours, dismissed }) => yours && dismissed)
}

/** The viewer has a seat of their own. A second key only moves, seals and chats. */
export function isSeated(view: View): boolean {
  return view.you !== null && !view.byKey && !isDismissed(view)
}

/** An imported record may be unfinished, but no one plays it on. */
export function isRunning(view: View): boolean {
  return view.status === 'playing' && !view.imported
}

/** The people whose choice is awaited. The stand-in waits for nobody, unless the game has paused. */
export function awaited(view: View): Occupant[] {
  const seats = isRunning(view) ? (view.waitingFor ?? [view.turn]) : []
  return view.players.filter(
    ({ bot, away }, seat) => seats.includes(seat) && !bot && (!away || view.paused),
  )
}

export function waitsForViewer(view: View): boolean {
  return awaited(view).some((player) => player.yours)
}

/** With no other person at play, a seat that is handed over stops the game. */
export function wouldPause({ players }: View, seat: Seat): boolean {
  return players.every((player, other) => other === seat || (player.bot ?? player.away))
}

/** Whether one person plays, with no one else at the table or at their device. */
export function isSolo({ players }: View): boolean {
  return players.every((player) => player.bot ?? (player.yours && !player.guest))
}

/** The others for whom the table waits, and who can be reminded of it. */
export function awaitedOthers(view: View): Occupant[] {
  return awaited(view).filter(({ yours, away, awayUntil }) => !yours && !away && !awayUntil)
}

/** Whether the viewer shares the table with another account. */
export function hasFellows({ you, players }: View): boolean {
  return you !== null && players.some(({ yours, bot, guest }) => !yours && !bot && !guest)
}
