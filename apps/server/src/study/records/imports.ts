import { randomUUID } from 'node:crypto'
import { SAMPLE_GAME } from '@nobunaga/bots'
import { RULES_VERSION, setupOf, type GameRecord } from '@nobunaga/engine'
import { uuidOf } from '../../base/db/database.ts'
import type { StoredGame } from '../../play/games/change.ts'
import type { Games } from '../../play/games/execute.ts'
import type { TableEvent } from '../../table/model/events.ts'

const NO_ONE = '00000000-0000-0000-0000-000000000000'

/** Made from the record, so that every server finds the same game, and a new sample gets a new one. */
const SAMPLE_ID = uuidOf(JSON.stringify(SAMPLE_GAME))

export function importRecord(
  games: Games,
  id: string,
  user: string,
  record: GameRecord,
): Promise<StoredGame> {
  return store(games, id, user, record)
}

/** The game that ships with the program. It is imported when it is first asked for. */
export function sampleGame(games: Games): Promise<StoredGame> {
  return games.store.load(SAMPLE_ID).catch(() => store(games, SAMPLE_ID, NO_ONE, SAMPLE_GAME))
}

/** One commit, so nothing is half imported. Its names are guests, and no account has a seat. */
function store(games: Games, id: string, by: string, record: GameRecord): Promise<StoredGame> {
  const { players: seats, rules, firstLeader, deck } = setupOf(record)
  const draw = [...record.players.keys()]
  const { moves } = record
  const events: TableEvent[] = [
    { type: 'opened', by, seats, rules, invite: randomUUID(), imported: true },
    ...draw.map((guest): TableEvent => ({ type: 'seated', guest })),
    { type: 'started', draw, firstLeader, deck, rules, rulesVersion: RULES_VERSION, moves },
  ]
  return games.create(id, { events, guests: record.players.map(({ name }) => name) })
}
