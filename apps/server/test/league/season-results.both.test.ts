import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { resolveRules } from '@nobunaga/engine'
import { expect, onTestFinished, test } from 'vitest'
import { applyMigrations } from '../../src/base/db/migrate.ts'
import { MIGRATIONS } from '../../src/base/db/migrations/index.ts'
import { openAsItIs } from '../../src/base/db/open.ts'
import { inSession } from '../../src/base/db/session.ts'
import { writeBackup } from '../../src/program/hosting/backup.ts'
import { restoreBackup } from '../../src/program/hosting/restore.ts'
import { showSeason } from '../../src/league/seasons/show.ts'
import { findSeason } from '../../src/league/seasons/store.ts'
import { checkSeasons, repairSeasons } from '../../src/league/seasons/verify.ts'
import { readSettings } from '../../src/base/settings.ts'
import { ACCOUNT_LOG } from '../support/account-log.ts'
import { withDatabase } from '../support/dump.ts'
import { freshDatabase, removeDatabase } from '../support/server.ts'

const idOf = (n: number) => `00000000-0000-4000-8000-${String(n).padStart(12, '0')}`
const NAMES = ['Ann', 'Ben', 'Cho', 'Dai']
const GROUP = idOf(10)
const SEASON = idOf(11)
const EMPTY_SEASON = idOf(12)
const quietly = () => undefined

/** Dai left the first game to the stand-in, and the third ended after the season. */
const GAMES = [
  { day: 1, margins: [-9, -9, -10, -12] },
  { day: 2, margins: [-8, -8, -10] },
  { day: 9, margins: [-1, -1, 5] },
]

async function fillAsOldRelease(database) {
  const released = Object.keys(MIGRATIONS).filter((name) => name < '022')
  await inSession(database, (session) => applyMigrations(session, released))
  const options = JSON.stringify({ rules: resolveRules() })
  const insert = (rows: string) => database.query(`insert into ${rows}`)
  await insert(`groups values ('${GROUP}', 'Friends', 'invite', now())`)
  for (const [n, id] of [SEASON, EMPTY_SEASON].entries())
    await insert(`seasons values ('${id}', '${GROUP}', ${n + 1}, 3, '${options}', null,
      '2026-01-01', '2026-01-05', true)`)
  for (const [n, name] of NAMES.entries()) {
    await insert(`users (id, name, created_at) values ('${idOf(n)}', '${name}', now())`)
    await insert(`season_players values ('${GROUP}', 1, '${idOf(n)}', ${name === 'Dai'})`)
  }
  for (const { day, margins } of GAMES) {
    const game = idOf(20 + day)
    await insert(`games (id, revision, orders, guests, version, status, in_lobby, opened_at)
      values ('${game}', 1, '{}', '[]', 1, 'finished', false, now())`)
    await insert(`season_tables values ('${game}', '${SEASON}', now(), '[]')`)
    for (const [n, margin] of margins.entries())
      await insert(`players (game_id, user_id, standing, ended_at, size, outcome, margin, stand_in)
        values ('${game}', '${idOf(n)}', 'finished', '2026-01-0${day}', 4,
          '${margin > 0 ? 'won' : 'nobunaga'}', ${margin}, nullif(${n === 3}, false))`)
  }
}

test('a season that ended under 0.2.0 keeps its places through a restore and a repair', async () => {
  const old = await freshDatabase()
  const env = await freshDatabase()
  const folder = mkdtempSync(join(tmpdir(), 'nobunaga-season-'))
  onTestFinished(() => {
    for (const one of [old, env]) removeDatabase(one)
    rmSync(folder, { recursive: true })
  })
  await withDatabase(old, async (database) => {
    await fillAsOldRelease(database)
    await writeBackup(database, join(folder, 'backup'), quietly)
  })
  const logs = { own: ACCOUNT_LOG, named: [], withoutLog: false }
  await restoreBackup(join(folder, 'backup'), () => openAsItIs(readSettings(env)), quietly, logs)

  await withDatabase(env, async ({ db, query }) => {
    const shown = async (id) => showSeason(db, await findSeason(db, id), Date.now())
    const season = await shown(SEASON)
    expect(season).toMatchObject({ ranking: 'wins-margin', champions: [{ name: 'Dai' }] })
    expect(season.standings.map(({ user, ...row }) => ({ name: user.name, ...row }))).toEqual([
      { name: 'Dai', place: 1, played: 1, wins: 0, margin: -12, standIn: 1, out: true },
      { name: 'Ann', place: 2, played: 2, wins: 0, margin: -17, standIn: 0 },
      { name: 'Ben', place: 2, played: 2, wins: 0, margin: -17, standIn: 0 },
      { name: 'Cho', place: 4, played: 2, wins: 0, margin: -20, standIn: 0 },
    ])
    expect(await shown(EMPTY_SEASON)).toMatchObject({ standings: [], champions: [] })
    expect(await checkSeasons(db, GROUP)).toEqual([])

    await query(`update seasons set standings = jsonb_set(standings, '{3,wins}', '1')`)
    expect(await checkSeasons(db, GROUP)).toEqual([expect.stringContaining('season 1')])
    await repairSeasons(db, GROUP)
    expect(await shown(SEASON)).toEqual(season)

    await query('update players set margin = 0')
    await repairSeasons(db, GROUP)
    expect(await shown(SEASON)).toEqual(season)
  })
})
