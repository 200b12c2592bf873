import { randomUUID } from 'node:crypto'
import { Name } from '@nobunaga/protocol'
import { sql } from 'kysely'
import { eraseAccount } from '../data/erase.ts'
import type { Services } from '../app/services.ts'
import { isUuid, type Db } from '../../base/db/database.ts'
import { allRows, FIRST_ID } from '../../base/db/paged.ts'
import * as acts from '../moderation/acts.ts'
import { usersAt } from '../../table/model/table.ts'
import { Failure } from './failure.ts'
import { signInLinks } from './sign-in-links.ts'
import { counted, type Terminal } from './terminal.ts'

interface Player {
  readonly id: string
  readonly name: string | null
  readonly created_at: Date
  readonly banned_at: Date | null
}

/** Prints a line for each player: name, id, day of joining, and `banned` or `moderator`, with tabs between. */
export async function players(
  { database: { db }, games }: Services,
  { search, game }: { search?: string; game?: string },
  terminal: Terminal,
): Promise<void> {
  let found = db
    .selectFrom('users')
    .leftJoin('moderators', 'user_id', 'id')
    .selectAll()
    .where('name', 'is not', null)
  if (search) found = found.where(sql<boolean>`strpos(lower(name), lower(${search})) > 0`)
  if (game)
    found = found.where('id', 'in', [FIRST_ID, ...usersAt((await games.store.load(game)).table)])

  const rows = allRows(found, { id: 'id' })
  for await (const { id, name, created_at, banned_at, since } of rows) {
    terminal.signal.throwIfAborted()
    const joined = created_at.toISOString().slice(0, 10)
    const marks = [...(banned_at ? ['banned'] : []), ...(since ? ['moderator'] : [])]
    terminal.print([name, id, joined, ...marks].join('\t'))
  }
}

/** The way in while sign-up is closed. */
export async function addPlayer(
  services: Services,
  { name }: { name: string },
  terminal: Terminal,
): Promise<void> {
  const { error } = Name.safeParse(name)
  if (error) throw new Failure(`A name ${error.issues[0]?.message}.`)
  const user = { id: randomUUID(), name, created_at: new Date(services.clock.now()) }
  await services.database.db.insertInto('users').values(user).execute()
  await signInLinks(services, { user: user.id }, terminal)
}

export async function ban(
  services: Services,
  { user, erase }: { user: string; erase?: boolean },
  terminal: Terminal,
): Promise<void> {
  const { id, name } = await onePlayer(services.database.db, user)
  const tables = await acts.ban(services, 'host', id)
  if (erase) await eraseAccount(services, id)
  terminal.print(
    `Banned ${erase ? 'and erased ' : ''}${name} (${id}), who sat at ${counted(tables, 'table')}.`,
  )
}

export async function unban(
  services: Services,
  { user }: { user: string },
  terminal: Terminal,
): Promise<void> {
  const { id, name } = await onePlayer(services.database.db, user)
  if (!(await acts.unban(services, 'host', id))) throw new Failure(`${name} (${id}) is not banned.`)
  terminal.print(`${name} may sign in again. "nobunaga sign-in-links ${id}" prints a link.`)
}

export async function setModerator(
  services: Services,
  { user, is }: { user: string; is: boolean },
  terminal: Terminal,
): Promise<void> {
  const { id, name } = await onePlayer(services.database.db, user)
  await acts.setModerator(services, id, is)
  terminal.print(
    is
      ? `${name} (${id}) is a moderator, and finds the reports under "Me".`
      : `${name} (${id}) is no moderator.`,
  )
}

/** An id comes first, as anyone can take another's id for a name. */
async function onePlayer(db: Db, wanted: string): Promise<Player> {
  const found = await db
    .selectFrom('users')
    .selectAll()
    .where('name', 'is not', null)
    .where(isUuid(wanted) ? 'id' : 'name', '=', wanted)
    .limit(2)
    .execute()
  const [player] = found
  if (player && found.length === 1) return player
  const cause = player ? 'Several players have the name' : 'No player has the name or id'
  throw new Failure(`${cause} "${wanted}". "nobunaga players" lists their ids.`)
}
