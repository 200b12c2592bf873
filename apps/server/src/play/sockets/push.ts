import { makePatch, type ClientMessage, type ServerMessage, type View } from '@nobunaga/protocol'
import type { StoredGame } from '../games/change.ts'
import { playedSeat } from '../../table/seats/keys.ts'
import { addedSince } from '../../table/record.ts'
import type { Table } from '../../table/model/table.ts'
import { ownPatch, publicView, withOwnPart } from '../../table/view.ts'
import { blockedSeats, withoutBlocked } from '../../table/seats/blocked.ts'

/** A game as a room has been shown it, with its public view. */
export interface PushedGame {
  readonly game: StoredGame
  readonly common: View
}

/** How a client has asked to watch a game. */
export type Watch = Extract<ClientMessage, { type: 'watch' }>

/** The messages that take a room from one state of its game to the next. */
export class Push implements PushedGame {
  readonly common: View
  /** What all patches share is worked out and written as JSON once. A seat's own part is appended. */
  private shared: string | undefined

  constructor(
    readonly game: StoredGame,
    private readonly before: PushedGame | undefined,
  ) {
    this.common = publicView(game)
  }

  /** False for a commit that changes nothing that a viewer is shown. */
  get visible(): boolean {
    const { before, common } = this
    return before?.common.version !== common.version || !!makePatch(before.common, common)
  }

  /** `known` is how many moves the client has, where it has said so. */
  view(viewer: string | null, known: number | undefined, candidates?: boolean): string {
    const { table } = this.game
    const added = table.play && known !== undefined ? addedSince(table.play, known) : undefined
    return JSON.stringify({
      type: 'game',
      view: withOwnPart(withoutBlocked(this.common, this.game, viewer), table, viewer, candidates),
      added,
    })
  }

  next(viewer: string | null, { patches, candidates = true }: Watch): string {
    const { before, common } = this
    const { table } = this.game
    // The shared patch has everyone's signals.
    const seesAll = blockedSeats(this.game, viewer).length === 0
    if (
      !patches ||
      !seesAll ||
      !before ||
      !table.play ||
      !isPatchable(before.game.table, table, viewer)
    )
      return this.view(viewer, before?.common.moveCount, candidates)

    const shared = (this.shared ??= JSON.stringify({
      type: 'patch',
      game: common.id,
      patch: makePatch(before.common, common) ?? {},
      added: addedSince(table.play, before.common.moveCount),
    } satisfies ServerMessage))
    const you = playedSeat(table, viewer)
    const own = you !== null && ownPatch(before.game.table, table, viewer, you, candidates)
    return own ? `${shared.slice(0, -1)},"own":${JSON.stringify(own)}}` : shared
  }
}

/** The start, the end and a change of seat bring a whole view. */
function isPatchable(before: Table, after: Table, viewer: string | null): boolean {
  return (
    before.status === 'playing' &&
    after.status === 'playing' &&
    playedSeat(before, viewer) === playedSeat(after, viewer) &&
    after.chairs.every(({ user }, seat) => user === before.chairs[seat]?.user)
  )
}
