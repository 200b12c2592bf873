import { replay } from '@nobunaga/engine'
import { CLOSE_CODES } from '@nobunaga/protocol'
import { beforeAll, expect, test, vi } from 'vitest'
import { eraseAccount } from '../../../src/program/data/erase.ts'
import { PAGE_ROWS } from '../../../src/base/db/paged.ts'
import { TABLES } from '../../../src/program/data/tables.ts'
import { useServerAndReceiver } from '../../notices/setting.ts'
import { ok } from '../../support/client.ts'
import { runVerify } from '../../support/verify.ts'
import { busyPlayer, seatedPlayer } from './busy-player.ts'

const { server, receiver } = await useServerAndReceiver()

const RELEASED_MEMBERS = [
  'user',
  'signIns',
  'claims',
  'blocked',
  'messages',
  'notes',
  'ladder',
  'deals',
  'puzzles',
  'mistakes',
  'performances',
  'groups',
  'seasons',
  'ratings',
  'channels',
  'away',
  'quietHours',
  'games',
]

async function tablesHolding(text: string) {
  const holding = []
  for (const { name } of await server.database.db.introspection.getTables()) {
    const found = `select 1 from ${name} as one where strpos(one::text, $1) > 0 limit 1`
    if ((await server.database.query(found, [text])).length > 0) holding.push(name)
  }
  return holding
}

let busy: Awaited<ReturnType<typeof busyPlayer>>

beforeAll(async () => {
  busy = await busyPlayer(server, receiver.open().url)
}, 60_000)

test('the busy player has a row in every table that has a column for one', async () => {
  const tables = await server.database.db.introspection.getTables()
  const personal = tables.filter(({ columns }) => columns.some(({ name }) => name === 'user_id'))
  const holding = await tablesHolding(busy.player.id!)
  expect(personal.map(({ name }) => name).filter((name) => !holding.includes(name))).toEqual([])
})

test('an export has something in each of its members, and no secret', async () => {
  const { format, version, ...members } = await ok(busy.player.get('/me/export'))
  expect({ format, version }).toEqual({ format: 'nobunaga-export', version: 1 })
  const listed = Object.values<any>(TABLES).flatMap(({ exports = {} }) => Object.keys(exports))
  expect(Object.keys(members)).toEqual(listed)
  expect(listed).toEqual(expect.arrayContaining(RELEASED_MEMBERS))
  for (const [name, member] of Object.entries(members))
    expect(Object.keys(member ?? {}), name).not.toEqual([])
  for (const secret of ['Kept words', busy.token, 'hash', '/Secret'])
    expect(JSON.stringify(members)).not.toContain(secret)
})

test('erasing leaves no word of a player, and the others’ games whole', async () => {
  const { player, friend, running, open, finished } = busy
  const { result } = await finished.view()
  const socket = await player.socket()
  expect(await tablesHolding('Secret')).toContain('notes')

  await ok(player.delete('/me'))
  expect(await socket.closed).toBe(CLOSE_CODES.signedOut)
  expect((await player.get('/me/games')).status).toBe(401)
  expect(await tablesHolding('Secret')).toEqual([])
  expect((await ok(friend.get(finished.path))).result).toEqual(result)
  expect((await ok(friend.get(`/games/${open.id}`))).players).toMatchObject([{ name: 'Friend' }])
  expect((await ok(friend.get(`${running.path}/chat`))).messages).toMatchObject([
    { text: 'Kept words' },
  ])

  for (let view; (view = await ok(friend.get(running.path))).status === 'playing';) {
    const [move] = view.legalMoves
    if (move) await ok(friend.post(`${running.path}/moves`, { version: view.version, move }))
    await server.pass(5000)
  }
  const record = await ok(friend.get(`${running.path}/record`))
  expect(record.players).toContainEqual({ name: 'Former player' })
  expect(replay(record).failure).toBeNull()
  await server.pass(100_000)
  expect(await tablesHolding(player.id!)).toEqual([
    'events',
    'group_members',
    'players',
    'ratings',
    'season_players',
    'season_tables',
    'seasons',
    'users',
  ])
  expect((await runVerify(server)).failure).toBeUndefined()
})

test('an erasure that is cut short is finished after a restart', async () => {
  const { player, friend, running } = await seatedPlayer(server)
  vi.spyOn(server.games, 'execute').mockRejectedValueOnce(new Error('Cut short'))
  await expect(eraseAccount(server, player.id!)).rejects.toThrow('Cut short')
  expect(await tablesHolding('Secret')).toEqual(['games'])

  await server.restart()
  await server.pass(3_600_000)
  expect(await tablesHolding('Secret')).toEqual([])
  const { players } = await ok(friend.get(running.path))
  expect(players).toContainEqual(expect.objectContaining({ erased: true, away: 'erased' }))
})

test('an export holds what a player wrote and played, and no secret of anyone', async () => {
  const { player, running, open } = await seatedPlayer(server)
  const { token } = await ok(player.post('/me/tokens', { name: 'Secret token', scope: 'account' }))
  const more = `insert into chat_messages (chat_id, user_id, at, number, move, text)
    select $1, $2, now(), n, 0, 'More' from generate_series(1, ${PAGE_ROWS}) as n`
  await server.database.query(more, [open.id, player.id])

  const data = await ok(player.get('/me/export'))
  expect(data.user).toMatchObject({ id: player.id, name: 'Secret name' })
  expect(data.notes).toEqual([{ game: running.id, text: 'Secret note' }])
  expect(data.messages).toHaveLength(PAGE_ROWS + 1)
  expect(data.signIns).toHaveLength(2)
  expect(data.games).toHaveLength(2)
  const { record } = data.games.find(({ id }: any) => id === running.id)
  expect(record).toEqual(await running.record())
  for (const kept of ['Kept words', token, 'hash']) expect(JSON.stringify(data)).not.toContain(kept)
})
