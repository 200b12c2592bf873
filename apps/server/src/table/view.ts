import { boardView, isStandard, legalMoves, playerAt, sorted, type Seat } from '@nobunaga/engine'
import type { Occupant, Patch, View } from '@nobunaga/protocol'
import { iso } from './instant.ts'
import { givenName, seatNames } from './names.ts'
import type { TableState } from './state.ts'
import { deadlineOf, hostOf, isPaused, seatOf, silentSince, turnOf, type Table } from './table.ts'

/** What one viewer may see. Every field is named here, so a secret added to the state stays out. */
export function viewOf(state: TableState, viewer: string | null): View {
  return viewsOf(state)(viewer)
}

/** For several viewers of one state: what they all see is worked out once. */
export function viewsOf(state: TableState): (viewer: string | null) => View {
  const { table } = state
  const { opened, play } = table
  const { cards, ...options } = opened.rules
  const rules = isStandard(cards) ? options : opened.rules
  const players = seatNames(state).map((name, seat) => occupant(state, seat, name))
  const turn = turnOf(table)
  const deadline = instant(deadlineOf(table)) ?? null

  return (viewer) => {
    const you = seatOf(table, viewer)
    return {
      id: table.id,
      version: table.version,
      status: table.status,
      you,
      turn,
      moveCount: play?.moves.length ?? 0,
      legalMoves: play && you !== null && you === turn ? legalMoves(play.game) : [],
      result: table.result,
      seats: play?.setup.players ?? opened.seats,
      players: players.map((player, seat) =>
        table.chairs[seat]?.user === viewer ? { ...player, yours: true } : player,
      ),
      rules,
      moveSeconds: opened.moveSeconds ?? null,
      deadline,
      firstLeader: play?.setup.firstLeader ?? null,
      board: play && boardView(play.game, table.status === 'finished' ? 'all' : you),
      invite: you === null ? undefined : opened.invite,
      listed: opened.listed || undefined,
      paused: isPaused(table) || undefined,
      hinted: table.hinted || undefined,
      imported: opened.imported || undefined,
      source: opened.fork?.source,
      rematch: table.rematch ?? undefined,
      endedAt: instant(table.endedAt),
    }
  }
}

/**
 * What changed in a viewer's view beyond what changed in a stranger's: their choices and their
 * hand. It is `null` where more did, at the start, at the end, or with a change of seat.
 */
export function ownChanges(
  before: Table,
  after: Table,
  viewer: string | null,
): Patch | undefined | null {
  const [then, now, you] = [before.play?.game, after.play?.game, seatOf(after, viewer)]
  if (!then || !now || after.status !== 'playing' || you !== seatOf(before, viewer)) return null
  if (after.chairs.some((chair, seat) => chair.user !== before.chairs[seat]?.user)) return null
  if (you === null) return undefined

  const { hand } = playerAt(now, you)
  let own: Record<string, Patch> | undefined
  if (you === now.turn || you === then.turn)
    own = { legalMoves: [you === now.turn ? legalMoves(now) : []] }
  if (hand !== playerAt(then, you).hand)
    (own ??= {}).board = { players: { [you]: { hand: [sorted(hand)] } } }
  return own
}

function occupant(state: TableState, seat: Seat, name: string): Occupant {
  const { table } = state
  const chair = table.chairs[seat] ?? {}
  if (chair.bot) return { name, bot: chair.bot }
  const isGuest = chair.guest !== undefined
  const running = table.status === 'playing'
  return {
    name,
    host: (!isGuest && hostOf(table) === chair.user) || undefined,
    guest: isGuest || undefined,
    erased: givenName(state, chair) === null || undefined,
    cancels: (running && table.cancelVotes.includes(chair.user ?? '')) || undefined,
    away: running ? chair.away : undefined,
    misses: running ? chair.misses : undefined,
    silentSince: instant(silentSince(table, seat)),
  }
}

function instant(ms: number | null | undefined): string | undefined {
  return typeof ms === 'number' ? iso(ms) : undefined
}
