import type { Hub } from '../../base/live/hub.ts'
import { usersAt, type Table } from '../../table/model/table.ts'
import { workingKeys } from '../../table/seats/keys.ts'

/** Has all who can read a table's chat fetch it again. */
export function announceChat(hub: Hub, table: Table): void {
  const readers = [...usersAt(table), ...workingKeys(table).map((key) => key.user)]
  hub.publishAll(readers, { topic: 'chat', game: table.id })
}
