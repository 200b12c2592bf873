import { makeLink } from '../../people/accounts/links.ts'
import type { Services } from '../app/services.ts'
import { allRows, FIRST_ID } from '../../base/db/paged.ts'
import { usersAt } from '../../table/model/table.ts'
import { Failure } from './failure.ts'
import type { Terminal } from './terminal.ts'

const DAYS = 14

interface Wanted {
  /** An id or a name. */
  readonly user?: string
  readonly game?: string
  readonly all?: boolean
}

/** Prints a line for each player: name, id and link, with tabs between. */
export async function signInLinks(
  { database: { db }, address, clock, games }: Services,
  { user, game, all }: Wanted,
  terminal: Terminal,
): Promise<void> {
  if ([user, game, all].filter(Boolean).length !== 1)
    throw new Failure('Say whose link to print: give one of a name or id, --game ID and --all.')
  let players = db.selectFrom('users').select(['id', 'name']).where('name', 'is not', null)
  if (user)
    players = players.where((eb) => eb('name', '=', user).or(eb.cast('id', 'text'), '=', user))
  if (game) {
    const { table } = await games.store.load(game)
    players = players.where('id', 'in', [FIRST_ID, ...usersAt(table)])
  }

  let printed = 0
  const rows = allRows(players, { id: 'id' })
  for await (const { id, name } of rows) {
    terminal.signal.throwIfAborted()
    const link = await makeLink(db, address.url, {
      user: id,
      kind: 'host',
      now: clock.now(),
      lifetimeMs: DAYS * 24 * 3_600_000,
      next: game && `/games/${game}`,
    })
    terminal.print(`${name}\t${id}\t${link}`)
    printed++
  }
  if (printed === 0)
    throw new Failure(
      user
        ? `No player has the name or id "${user}". --game ID lists the players of a game.`
        : 'There are no players to print links for.',
    )
}
