import {
  fullDeck,
  MIN_PLAYERS,
  RULES_VERSION,
  shuffled,
  type Chance,
  type Seat,
} from '@nobunaga/engine'
import { Refusal, type BotLevel } from '@nobunaga/protocol'
import type { Started, TableEvent } from '../model/events.ts'
import { chosenSeats, forkSeats } from './fork-seats.ts'
import { freeSeats, invitationOf, withdrawnBy } from './held.ts'
import { dueToLead } from './leads.ts'
import type { Command } from '../model/state.ts'
import { hostOf, requireSeat, seatOf, seatsOf, usersAt, type Table } from '../model/table.ts'

export const join =
  (user: string, invite: string | undefined): Command =>
  ({ table }) => {
    if (seatOf(table, user) !== null) return {}
    requireWelcome(table, user)
    // Someone who was asked, and comes too late, should hear that.
    const asked = table.invitations.some((one) => one.user === user && !one.ended)
    if (!asked) requireInvite(table, invite)
    requireRoom(table, user)
    return { events: [{ type: 'seated', user }] }
  }

/** At a fork's table the guest gets the seat `wanted`, unless someone has chosen it. */
export const addGuest =
  (user: string, name: string, key?: string, wanted?: Seat): Command =>
  ({ table, guests }) => {
    requireSeat(table, user)
    if (key && table.seatingKeys.includes(key)) return {}
    requireRoom(table, user)
    const events: TableEvent[] = [{ type: 'seated', user, guest: guests.length, key }]
    if (wanted !== undefined && !chosenSeats(table).includes(wanted))
      events.push({ type: 'seat-chosen', arrival: table.chairs.length, seat: wanted })
    return { events, guests: [...guests, name] }
  }

export const addBot =
  (user: string, bot: BotLevel, key?: string): Command =>
  ({ table }) => {
    requireSeat(table, user)
    if (key && table.seatingKeys.includes(key)) return {}
    requireRoom(table, user)
    return { events: [{ type: 'seated', bot, key }] }
  }

/** Anyone may clear their own seats and bots', and the host any. Guests leave with their player. */
export const clearSeat =
  (user: string, seat: Seat, version?: number): Command =>
  ({ table }) => {
    requireSeat(table, user)
    requireOpen(table)
    requireSeatsAsSeen(table, version)
    const chair = table.chairs[seat]
    if (!chair) throw new Refusal('no-such-seat', `No one sits in seat ${seat}.`)
    if (chair.user && chair.user !== user) requireHost(table, user)
    if (!chair.user || chair.guest !== undefined) return { events: [{ type: 'unseated', seat }] }
    if (chair.user === user) return { events: leaving(table, user) }
    return { events: [...withdrawnBy(table, chair.user), ...leaving(table, chair.user, true)] }
  }

/** The last person to leave an open table cancels it. */
export function leaving(table: Table, user: string, removed = false): TableEvent[] {
  if (usersAt(table).length === 1) return [{ type: 'cancelled', by: user }]
  return seatsOf(table, user)
    .toReversed()
    .map((seat) => ({ type: 'unseated', seat, ...(removed && { removed }) }))
}

export const setListed =
  (user: string, listed: boolean): Command =>
  ({ table }) => {
    requireSeat(table, user)
    requireOpen(table)
    requireHost(table, user)
    return table.listed === listed ? {} : { events: [{ type: 'listing-changed', listed }] }
  }

export const startShortHanded =
  (user: string, version?: number): Command =>
  ({ table }, { chance }) => {
    requireSeat(table, user)
    if (table.status === 'playing') return {}
    requireOpen(table)
    requireHost(table, user)
    requireSeatsAsSeen(table, version)
    const needed = table.opened.fork ? table.opened.seats : MIN_PLAYERS
    if (table.chairs.length < needed)
      throw new Refusal('too-few-players', `This game needs ${needed} players.`)
    return { events: [startEvent(table, chance)] }
  }

/** Draws the seats, the first leader and the deck. A fork has them all already. */
export function startEvent(table: Table, chance: Chance): Started {
  const { chairs, opened } = table
  const { rules, fork } = opened
  const arrivals = [...chairs.keys()]
  const started = { type: 'started', rules, rulesVersion: RULES_VERSION, keepsNames: true } as const
  if (fork) {
    const seats = forkSeats(table)
    const draw = fork.draw ?? arrivals.map((seat) => seats.indexOf(seat))
    return { ...started, draw, firstLeader: fork.firstLeader, deck: fork.deck, moves: fork.moves }
  }
  const draw = shuffled(arrivals, chance)
  const due = dueToLead(table)
  return {
    ...started,
    draw,
    firstLeader: due === undefined ? chance(chairs.length) : draw.indexOf(due),
    deck: shuffled(fullDeck(rules.cards, chairs.length), chance),
  }
}

/** A seat's number means another player once someone has left, or the seats have been drawn. */
export function requireSeatsAsSeen(table: Table, version: number | undefined): void {
  if (version !== undefined && version < table.seatsVersion)
    throw new Refusal('seats-changed', `The seats have changed since version ${version}.`)
}

export function requireWelcome(table: Table, user: string): void {
  if (table.removed.includes(user))
    throw new Refusal('removed', 'The host has removed you from this table.')
}

export function requireInvite(table: Table, invite: string | undefined): void {
  if (!table.listed && invite !== table.opened.invite)
    throw new Refusal('wrong-invite', 'This is not the invite to this table.')
}

export function requireOpen(table: Table): void {
  if (table.status === 'open') return
  throw table.status === 'playing'
    ? new Refusal('table-full', 'The game has started, and its seats are taken.')
    : new Refusal('table-closed', `This game is ${table.status}.`)
}

/**
 * A held seat is kept from all but the host, who could free it anyway. A rematch holds every seat
 * unasked, which would leave its link no use, so there the seats go to whoever comes first.
 */
function requireRoom(table: Table, user: string): void {
  requireOpen(table)
  if (freeSeats(table) > 0 || invitationOf(table, user)) return
  if (!table.opened.follows && hostOf(table) !== user)
    throw new Refusal('no-free-seat', 'The other seats are held. The host can free one.')
}

export function requireHost(table: Table, user: string): void {
  if (hostOf(table) !== user) throw new Refusal('not-host', 'Only the table’s host may do this.')
}
