import type { TableEvent } from '../model/events.ts'
import type { Invitation, Table } from '../model/table.ts'

/** The invitations that wait for an answer. They all end with the waiting room. */
export function heldSeats({ status, invitations }: Table): Invitation[] {
  return status === 'open' ? invitations.filter(({ ended }) => !ended) : []
}

export function invitationOf(table: Table, user: string | null): Invitation | undefined {
  return heldSeats(table).find((held) => held.user === user)
}

/** Frees the seats that one player has had held for others. */
export function withdrawnBy(table: Table, inviter: string): TableEvent[] {
  return heldSeats(table)
    .filter(({ by }) => by === inviter)
    .map(({ user }) => ({ type: 'uninvited', user }))
}

/** The seats that are neither taken nor held. */
export function freeSeats(table: Table): number {
  return Math.max(0, table.opened.seats - table.chairs.length - heldSeats(table).length)
}

/** Someone who has said no, or whom the host has removed, is not asked to this table again. */
export function isRuledOut({ invitations, removed }: Table, user: string): boolean {
  const declined = invitations.some((one) => one.user === user && one.ended === 'declined')
  return declined || removed.includes(user)
}

export function withInvitation({ invitations }: Table, added: Invitation): Invitation[] {
  return [...invitations.filter(({ user }) => user !== added.user), added]
}

export function withEnded(
  { invitations }: Table,
  user: string | undefined,
  ended: Invitation['ended'],
): readonly Invitation[] {
  if (!invitations.some((one) => one.user === user)) return invitations
  return invitations.map((one) => (one.user === user ? { ...one, ended } : one))
}
