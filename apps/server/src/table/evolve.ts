import {
  causeOf,
  deal,
  play as playMove,
  sameRound,
  type RecordedMove,
  type Seat,
} from '@nobunaga/engine'
import { silentSince } from './clocks/awaited.ts'
import { afterChoice, NO_REQUEST, withoutLapsed, withVote } from './leaving/cancel-request.ts'
import { dismissal, readmission } from './leaving/dismissal.ts'
import type { Entry, Moved, Opened, Sealed, Started, TableEvent } from './model/events.ts'
import { withoutInviteOnceSeated } from './seats/by-code.ts'
import { withEnded, withInvitation } from './seats/held.ts'
import { iso } from './model/instant.ts'
import { afterKeyMove, keyChanges } from './seats/key-changes.ts'
import { keyTo, playedSeats } from './seats/keys.ts'
import { availabilityChanges } from './clocks/availability-changes.ts'
import { nextRound, toldBy, withPart, type Part } from './model/round.ts'
import {
  accountsOf,
  chairToMove,
  isPaused,
  missesAfter,
  ownSeat,
  seatsOf,
  type Chair,
  type Play,
  type Played,
  type Table,
} from './model/table.ts'

/** Folds a stream, or the rest of one. */
export function fold(id: string, from: Table | null, entries: readonly Entry[]): Table {
  let table = from
  for (const { event, at } of entries) {
    if (table) table = evolve(table, event, at)
    else if (event.type === 'opened') table = open(id, event, at)
    else break
  }
  if (!table) throw new Error(`The stream of game ${id} does not begin with its opening`)
  return table
}

export function evolve(before: Table, event: TableEvent, at: number): Table {
  const table = withoutLapsed(before, at)
  const version = table.version + 1
  // V8 is slow at a second spread.
  return Object.assign({ ...table, version }, changes(table, event, at, version))
}

function open(id: string, opened: Opened, openedAt: number): Table {
  return {
    id,
    version: 1,
    status: 'open',
    opened,
    openedAt,
    chairs: [],
    arrivals: undefined,
    sitters: [],
    seatings: {},
    former: [],
    withoutInvite: [],
    removed: [],
    dismissals: [],
    invitations: (opened.invited ?? []).map((user) => ({ user, by: opened.by, at: openedAt })),
    heirs: {},
    keys: [],
    seatsVersion: 1,
    seatingKeys: [],
    listed: opened.listed ?? false,
    fromLobby: false,
    availability: new Map(),
    notBefore: 0,
    ...NO_REQUEST,
    play: null,
    result: null,
    endedAt: null,
    hinted: false,
    outsiders: [],
    rematch: null,
    replacedBy: undefined,
  }
}

function changes(table: Table, event: TableEvent, at: number, version: number): Partial<Table> {
  const { chairs, sitters, former, removed, seatingKeys } = table
  switch (event.type) {
    case 'opened':
      throw new Error(`Game ${table.id} is opened twice`)
    case 'seated':
      return {
        chairs: [...chairs, { user: event.user, guest: event.guest, bot: event.bot }],
        sitters: !event.user || sitters.includes(event.user) ? sitters : [...sitters, event.user],
        seatings:
          event.user && event.guest === undefined
            ? { ...table.seatings, [event.user]: { at, matched: event.matched } }
            : table.seatings,
        seatingKeys: event.key ? [...seatingKeys, event.key] : seatingKeys,
        fromLobby: table.fromLobby || (table.listed && sitsFirst(table, event.user)),
        invitations: withEnded(table, event.user, 'accepted'),
        withoutInvite: withoutInviteOnceSeated(table, event.user),
        seatsVersion: version,
      }
    case 'code-used':
      return { withoutInvite: [...table.withoutInvite, event.user] }
    case 'unseated': {
      const user = chairs[event.seat]?.user
      return {
        chairs: chairs.toSpliced(event.seat, 1),
        former: user ? [...former, user] : former,
        removed: user && event.removed ? [...removed, user] : removed,
        seatsVersion: version,
      }
    }
    case 'invited':
      return { invitations: withInvitation(table, { user: event.user, by: event.by, at }) }
    case 'uninvited':
      return {
        invitations: withEnded(table, event.user, event.declined ? 'declined' : 'withdrawn'),
        seatsVersion: version,
      }
    case 'listing-changed':
      return { listed: event.listed }
    case 'started':
      return start(table, event, at, version)
    case 'outsiders-noted':
      return { outsiders: event.users }
    case 'take-pair':
    case 'take-card':
    case 'take-leader':
    case 'attack':
      return {
        ...move(table, event, at, version),
        ...(causeOf(event) === 'hand' && afterChoice(table, event.seat)),
        ...afterKeyMove(table, event),
      }
    case 'sealed':
      return { ...seal(table, event, at, version), ...afterChoice(table, event.seat) }
    case 'unsealed':
      return changePart(table, event.seat, { seal: undefined, actedAt: at, chosenIn: version })
    case 'list-shown':
    case 'list-hidden': {
      const seal = playOf(table).round.parts[event.seat]?.seal
      const shown = event.type === 'list-shown'
      return changePart(table, event.seat, { seal: seal && { ...seal, shown } })
    }
    case 'signalled':
      return changePart(table, event.seat, { signals: event.signals })
    case 'finished':
      return { status: 'finished', result: event.result, endedAt: at }
    case 'cancel-voted':
      return withVote(table, event.user, event.agrees, at)
    case 'cancel-declined':
      return { ...NO_REQUEST, cancelDeclined: { by: event.user, asker: table.cancelVotes[0] } }
    case 'cancelled':
      return {
        status: 'cancelled',
        endedAt: at,
        replacedBy: event.replacedBy,
        cancelledBy: event.by,
      }
    case 'clock-restarted': {
      const play = playOf(table)
      return { play: { ...play, clockSince: at, round: { ...play.round, clockSince: at } } }
    }
    case 'handed-over': {
      const silent = silentSince(table, event.seat) ?? at
      const chair = { ...chairs[event.seat], away: event.why, silentSince: silent }
      return { chairs: chairs.with(event.seat, chair) }
    }
    case 'returned':
      return welcome(table, playedSeats(table, event.user), at)
    case 'ungrouped':
      return { opened: { ...table.opened, group: undefined } }
    case 'title-deleted':
      return { opened: { ...table.opened, title: undefined } }
    case 'dismissed':
      return dismissal(table, event, at)
    case 'readmitted':
      return readmission(table, event.user)
    case 'quiet-hours-set':
    case 'holiday-set':
    case 'holiday-ended':
      return availabilityChanges(table, event, at)
    case 'claim-approved':
    case 'key-given':
    case 'key-turned':
    case 'key-ended':
      return keyChanges(table, event, at)
    case 'seat-passed':
      return {
        ...welcome(table, seatsOf(table, event.from), at, event.to),
        former: [...former, event.from],
        ...withVote(table, event.from, false, at),
        heirs: heirsAfter(table, event.from, event.to),
        invitations: withEnded(table, event.to, 'accepted'),
        seatsVersion: version,
      }
    case 'seat-taken':
      return takeSeat(table, event.user, event.seat)
    case 'seat-chosen':
      return {
        chairs: chairs.with(event.arrival, { ...chairs[event.arrival], chosen: event.seat }),
      }
    case 'seat-given-back':
      return {
        chairs: chairs.map((chair) => (chair.user === event.user ? { guest: chair.guest } : chair)),
        former: [...former, event.user],
      }
    case 'hinted':
      return { hinted: true }
    case 'rematch-opened':
      return { rematch: event.game }
  }
}

function sitsFirst({ opened, chairs }: Table, user: string | undefined): boolean {
  return user !== undefined && user !== opened.by && chairs.every((chair) => chair.user !== user)
}

/** In an import the seat keeps the name that the record gave it. */
function takeSeat(table: Table, user: string, seat: number): Partial<Table> {
  const { chairs, play } = table
  if (play) return { chairs: chairs.with(seat, { ...chairs[seat], user }) }
  const own = ownSeat(table, user)
  return { chairs: chairs.map((chair, n) => (n === own ? { ...chair, chosen: seat } : chair)) }
}

function start(table: Table, event: Started, at: number, version: number): Partial<Table> {
  const { draw, rules, firstLeader, deck, moves = [] } = event
  const setup = { players: draw.length, rules, firstLeader, deck }
  const dealt: Play = {
    setup,
    game: deal(setup),
    moves: [],
    startVersion: version,
    turnSince: at,
    clockSince: at,
    round: { since: at, clockSince: at, moveCount: 0, parts: {} },
  }
  return {
    status: 'playing',
    seatsVersion: version,
    chairs: draw.flatMap((arrival) => table.chairs[arrival] ?? []),
    arrivals: event.keepsNames && draw,
    play: moves.reduce((play, inherited) => advance(play, inherited, at, version), dealt),
  }
}

function move(table: Table, event: Moved, at: number, version: number): Partial<Table> {
  const before = playOf(table)
  if (event.seat !== before.game.turn) throw new Error(`Game ${table.id} has a move out of turn`)
  const play = advance(before, { ...event, at: iso(at) }, at, version)
  const chair = table.chairs[event.seat]
  const cause = causeOf(event)
  if (!chair || cause === 'forced' || chair.bot || chair.away) return { play }
  if (cause !== 'clock')
    return chair.misses ? { play, chairs: table.chairs.with(event.seat, present(chair)) } : { play }

  const misses = missesAfter(table, event.seat)
  const missed = { ...chair, misses, silentSince: silentSince(table, event.seat) }
  return { play, chairs: table.chairs.with(event.seat, missed) }
}

function advance(play: Play, move: RecordedMove, at: number, version: number): Play {
  const { game } = playMove(play.game, move)
  const turned = play.setup.deck.length - game.deck.length
  const cause = causeOf(move)
  const seal = cause === 'sealed' ? play.round.parts[move.seat]?.seal : undefined
  const moves = [...play.moves, { move, version, turned, seal, told: toldAt(play) }]
  let { round } = play
  if (!sameRound(play.game, game)) round = nextRound(round, game, moves.length, at)
  else if (cause === 'clock') round = withPart(round, move.seat, { missed: true })
  else if (cause === 'hand') round = withPart(round, move.seat, { actedAt: at, chosenIn: version })
  return { ...play, game, moves, round, turnSince: at, clockSince: at }
}

function toldAt({ game, round }: Play): Played['told'] {
  const tellers = game.players.map((_, seat) => seat).filter((seat) => toldBy(round, seat))
  return tellers.length > 0 ? tellers.map((seat) => ({ seat, ...toldBy(round, seat) })) : undefined
}

function changePart(table: Table, seat: Seat, change: Part): Partial<Table> {
  const play = playOf(table)
  return { play: { ...play, round: withPart(play.round, seat, change) } }
}

function seal(
  table: Table,
  { seat, moves, standIn }: Sealed,
  at: number,
  version: number,
): Partial<Table> {
  const play = playOf(table)
  const chair = table.chairs[seat] ?? {}
  const seal = {
    user: keyTo(table, seat)?.user ?? chair.user,
    moves,
    standIn,
    moveCount: play.moves.length,
  }
  return {
    play: { ...play, round: withPart(play.round, seat, { seal, actedAt: at, chosenIn: version }) },
    chairs: chair.misses ? table.chairs.with(seat, present(chair)) : table.chairs,
  }
}

/** Someone is present on these seats: their player, or an `heir`. A turn that had no clock running gets a full one. */
function welcome(
  table: Table,
  seats: readonly number[],
  at: number,
  heir?: string,
): Partial<Table> {
  const chairs = table.chairs.map((chair, seat) =>
    seats.includes(seat) ? { ...present(chair), user: heir ?? chair.user } : chair,
  )
  const { play } = table
  if (!play) return { chairs }
  // A list is private, and stays behind when its seat passes on.
  const round = seats.reduce(
    (round, seat) => withPart(round, seat, { actedAt: at, ...(heir && { seal: undefined }) }),
    isPaused(table) ? { ...play.round, clockSince: at } : play.round,
  )
  const moving = chairToMove(table)
  const turn = moving &&
    seats.includes(play.game.turn ?? -1) && {
      turnSince: at,
      clockSince: moving.away ? at : play.clockSince,
    }
  return { chairs, play: { ...play, round, ...turn } }
}

function heirsAfter(table: Table, from: string, to: string): Table['heirs'] {
  const passed = accountsOf(table, from).map((account) => [account, to] as const)
  const all = [...Object.entries(table.heirs), ...passed]
  return Object.fromEntries(all.filter(([former]) => former !== to))
}

function present({ user, guest }: Chair): Chair {
  return { user, guest }
}

function playOf(table: Table): Play {
  if (!table.play) throw new Error(`Game ${table.id} has not started`)
  return table.play
}
