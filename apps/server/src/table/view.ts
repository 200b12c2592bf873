import {
  boardView,
  isStandard,
  legalMoves,
  sorted,
  type Cards,
  type Rules,
  type Seat,
} from '@nobunaga/engine'
import { makePatch, type Occupant, type Patch, type View } from '@nobunaga/protocol'
import { awaitedSeats, holidayAt, silentSince, type Awaited } from './clocks/awaited.ts'
import { roundDeadline } from './clocks/deadlines.ts'
import { isMostlyStandIn, lacksMembers, rungClimbed } from './counted.ts'
import { iso } from './model/instant.ts'
import { keyMoves, keyTo, playedSeat, playedSeats, unwitnessedKeys } from './seats/keys.ts'
import { givenName, invitedNames, seatNames } from './seats/names.ts'
import { matchedAt, speedOf } from './seats/matching.ts'
import { candidatesAt, toldBy } from './model/round.ts'
import { chosenSeats, forkSeats } from './seats/fork-seats.ts'
import type { TableState } from './model/state.ts'
import { hostOf, isPaused, isRunning, turnOf, type Table } from './model/table.ts'
import { sourceOf } from './model/source.ts'
import { withoutBlocked } from './seats/blocked.ts'

/** What stays the same from move to move is the same object, which a patch then passes over. */
const NONE: readonly never[] = []
const shownRules = new WeakMap<Rules, View['rules']>()

export function viewOf(state: TableState, viewer: string | null): View {
  return withOwnPart(withoutBlocked(publicView(state), state, viewer), state.table, viewer)
}

/**
 * What anyone may see. Every field is named here, so a secret added to the state stays out. A seat's
 * own fields have their places too, as V8 is slow to add a field to a copy.
 */
export function publicView(state: TableState): View {
  const { table } = state
  const { opened, play } = table
  const { pace = 'turns' } = opened
  const awaited = awaitedSeats(table)
  const asked = table.status === 'open' ? invitedNames(state) : undefined
  const request = table.status === 'playing' && table.cancelRequest
  const speed = table.status === 'open' && matchedAt(table).length > 0 ? speedOf(table) : undefined
  return {
    id: table.id,
    version: table.version,
    status: table.status,
    you: null,
    byKey: undefined,
    turn: turnOf(table),
    moveCount: play?.moves.length ?? 0,
    legalMoves: NONE,
    candidates: NONE,
    choices: NONE,
    standIn: undefined,
    result: table.result,
    title: opened.title,
    group: opened.group,
    season: opened.season,
    seats: play?.setup.players ?? opened.seats,
    players: seatNames(state).map((name, seat) => occupant(state, seat, name, awaited)),
    held: asked?.held.length ? asked.held : undefined,
    declined: asked?.declined.length ? asked.declined : undefined,
    isRematch: opened.follows !== undefined || undefined,
    rules: rulesOf(opened),
    moveSeconds: opened.moveSeconds ?? null,
    pace,
    waitingFor: pace === 'rounds' ? awaited.map(({ seat }) => seat).sort() : undefined,
    deadline: instant(awaited[0]?.deadline ?? roundDeadline(table)) ?? null,
    roundDeadline: instant(roundDeadline(table)),
    firstLeader: play?.setup.firstLeader ?? null,
    board: play && boardView(play.game, table.status === 'finished' ? 'all' : null),
    invite: undefined,
    listed: table.listed || undefined,
    matched: speed && { speed, since: iso(table.openedAt) },
    cancelRequest: request ? { ...request, until: iso(request.until) } : undefined,
    paused: isPaused(table) || undefined,
    hinted: table.hinted || undefined,
    unwitnessed: unwitnessedKeys(table).length > 0 || undefined,
    unrated: lacksMembers(table) || undefined,
    imported: opened.imported || undefined,
    source: sourceOf(opened),
    replacedBy: table.replacedBy,
    rung: opened.rung,
    trial: opened.trial,
    deal: opened.deal && { day: opened.deal.day, game: opened.deal.game, seat: opened.deal.seat },
    climbed: rungClimbed(table) !== null || undefined,
    rematch: table.rematch ?? undefined,
    endedAt: instant(table.endedAt),
  }
}

/** The standard card values are left out. */
function rulesOf({ rules }: Table['opened']): View['rules'] {
  let shown = shownRules.get(rules)
  if (!shown) {
    const { cards, ...options } = rules
    shown = isStandard(cards) ? options : rules
    shownRules.set(rules, shown)
  }
  return shown
}

/** What a seat adds to the public view. */
interface OwnPart {
  readonly fields: Pick<
    View,
    'you' | 'byKey' | 'legalMoves' | 'candidates' | 'choices' | 'standIn' | 'invite'
  >
  readonly hand: Cards
}

/** Whole views and patches both come from this, so a field added here reaches both. */
function ownPart(table: Table, viewer: string | null, you: Seat, withCandidates: boolean): OwnPart {
  const game = table.play?.game
  const hasSay = !table.chairs[you]?.dismissed
  const running = hasSay && isRunning(table) ? table.play : undefined
  const seal = running?.round.parts[you]?.seal
  // A seat's holder and its second key do not see each other's lists.
  const own = seal?.user === viewer ? seal : undefined
  const byKey = table.chairs[you]?.user !== viewer || undefined
  const byCode = viewer !== null && table.withoutInvite.includes(viewer)
  return {
    fields: {
      you,
      byKey,
      legalMoves: game && hasSay && you === turnOf(table) ? legalMoves(game) : NONE,
      candidates: running && withCandidates ? candidatesAt(running.game, you) : NONE,
      choices: own?.moves ?? NONE,
      standIn: own?.standIn,
      invite: hasSay && !byKey && !byCode ? table.opened.invite : undefined,
    },
    hand: game?.players[you]?.hand ?? [],
  }
}

/** A viewer's whole view, from the table's public one. */
export function withOwnPart(
  view: View,
  table: Table,
  viewer: string | null,
  withCandidates = true,
): View {
  const you = playedSeat(table, viewer)
  if (table.result && table.opened.imported && (you !== null || viewer === table.opened.by))
    view = { ...view, seatInvite: table.opened.invite }
  if (you === null) return view
  const { fields, hand } = ownPart(table, viewer, you, withCandidates)
  const seats = playedSeats(table, viewer)
  const players = view.players.map((player, seat): Occupant =>
    seats.includes(seat) ? { ...player, yours: true } : player,
  )
  const board = view.board && {
    ...view.board,
    players: view.board.players.map((player, seat) =>
      seat === you ? { hand: sorted(hand), ...player } : player,
    ),
  }
  return Object.assign({ ...view, players, board }, fields)
}

/** What changed for a seat beyond what changed in the public view. */
export function ownPatch(
  before: Table,
  after: Table,
  viewer: string | null,
  you: Seat,
  withCandidates: boolean,
): Patch | undefined {
  const then = ownPart(before, viewer, you, withCandidates)
  const now = ownPart(after, viewer, you, withCandidates)
  const fields = makePatch(then.fields, now.fields) as Record<string, Patch> | undefined
  if (then.hand === now.hand) return fields
  return { board: { players: { [you]: { hand: [sorted(now.hand)] } } }, ...fields }
}

function occupant(state: TableState, seat: Seat, name: string, awaited: Awaited[]): Occupant {
  const { table } = state
  const chair = table.chairs[seat] ?? {}
  const willSit = table.opened.fork && !table.play ? forkSeats(table)[seat] : undefined
  if (chair.bot) return { name, bot: chair.bot, willSit }
  const isTaken = table.opened.imported && !!chair.user
  const isGuest = chair.guest !== undefined && !isTaken
  const running = table.status === 'playing'
  const holiday = holidayAt(table, seat)
  const byKey = keyMoves(table, seat)
  const told = running && table.play ? toldBy(table.play.round, seat) : undefined
  const { deadline } = awaited.slice(1).find((one) => one.seat === seat) ?? {}
  return {
    name,
    program: state.programs?.includes(chair.user ?? '') ? true : undefined,
    portrait: isGuest ? undefined : state.portraits?.[chair.user ?? ''],
    yours: undefined,
    host: (!isGuest && hostOf(table) === chair.user) || undefined,
    guest: isGuest || undefined,
    chosen: willSit === undefined ? undefined : chosenSeats(table)[seat],
    willSit,
    erased: givenName(state, chair) === null || undefined,
    keyed: !!keyTo(table, seat) || undefined,
    keyMoved: byKey.length > 0 || undefined,
    keyMoves: byKey.length > 0 ? byKey : undefined,
    sealed: (running && !!table.play?.round.parts[seat]?.seal) || undefined,
    signals: told?.signals,
    shownChoices: told?.shownChoices,
    cancels: (running && table.cancelVotes.includes(chair.user ?? '')) || undefined,
    declines: (running && table.cancelDeclined?.by === (chair.user ?? '')) || undefined,
    away: running ? chair.away : undefined,
    dismissed: chair.dismissed,
    mostlyStandIn: isMostlyStandIn(table, seat) || undefined,
    misses: running ? chair.misses : undefined,
    silentSince: instant(silentSince(table, seat, awaited)),
    awayUntil: instant(holiday?.until),
    waitsUntil: instant(holiday?.waitsUntil),
    deadline: deadline && deadline !== roundDeadline(table) ? iso(deadline) : undefined,
  }
}

function instant(ms: number | null | undefined): string | undefined {
  return typeof ms === 'number' ? iso(ms) : undefined
}
