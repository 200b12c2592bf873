import { makePatch, type ServerMessage, type View } from '@nobunaga/protocol'
import { addedSince } from '../table/record.ts'
import type { Stored } from './change.ts'

/** What one socket has been sent of one game. */
export class Watch {
  private revision = 0
  private view: View | undefined

  /** `known` is how many moves the client has, where it has said so. */
  constructor(
    private known: number | undefined,
    private readonly patches = false,
  ) {}

  /** The message that brings the client up to date, unless it is. */
  pushFor({ revision, table }: Stored, view: View): ServerMessage | undefined {
    if (revision <= this.revision) return undefined
    this.revision = revision
    const before = this.view
    const compared = before && (this.patches || before.version === view.version)
    const patch = compared && makePatch(before, view)
    // A push for an order alone would give away that one was given.
    if (compared && !patch) return undefined

    const added =
      table.play && this.known !== undefined ? addedSince(table.play, this.known) : undefined
    this.view = view
    this.known = view.moveCount
    return patch && this.patches
      ? { type: 'patch', game: view.id, patch, added }
      : { type: 'game', view, added }
  }
}
