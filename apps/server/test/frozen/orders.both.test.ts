import { LIMITS } from '@nobunaga/protocol'
import { expect, onTestFinished, test } from 'vitest'
import { applyMigrations } from '../../src/base/db/migrate.ts'
import { inSession } from '../../src/base/db/session.ts'
import { HOUR, useServerAndReceiver } from '../notices/setting.ts'
import { Client, ok } from '../support/client.ts'
import { withDatabase } from '../support/dump.ts'
import { passSeat } from '../support/keys.ts'
import { startServer } from '../support/server.ts'
import { gameAmong } from '../support/table.ts'
import { frozen } from './releases.ts'
import { restored } from './restored.ts'

const { server, hookUp } = await useServerAndReceiver()
const ENDED = 'Your standing order has ended, and you make these moves yourself.'

test.each(['0.1.0', '0.2.0'])(
  'the order stored by release %s is in its player’s note, and they are asked',
  async (release) => {
    const { backup, facts } = frozen(release)
    const env = await restored(backup)
    // Their receiver is long gone.
    await withDatabase(env, ({ query }) => query('delete from channels'))
    const server = await startServer(env)
    onTestFinished(server.stop)
    const friends = facts.tokens.map((token: string) => new Client(server.url, token))
    const notes = await server.database.query('select game_id from notes')
    expect(notes).toHaveLength(1)
    const [{ game_id }] = notes
    const game = await gameAmong(friends, game_id)
    const written = await Promise.all(game.players.map((one) => ok(one.get(`${game.path}/note`))))
    const seat = written.findIndex(({ text }) => text)
    const player = game.players[seat]!

    expect(written[seat].text.split('\n')).toEqual([
      'Mōri first',
      '',
      ENDED,
      'Until the game ended, it was to play the first of these that it could:',
      '1. Take column 1',
      '2. Take column 2',
      '3. Take column 3',
    ])
    await game.playUntil(({ turn }) => turn === seat)
    expect((await ok(player.get('/me/games?turn=mine'))).games).toContainEqual(
      expect.objectContaining({ id: game_id }),
    )
    expect((await game.finish()).status).toBe('finished')
  },
)

/** Takes the tables back to before the migration, stores the orders, and applies it. */
async function migrateWith(game: string, orders: object) {
  const { database } = server
  await database.query(`alter table notes drop extra_length`)
  await database.query(`alter table games add orders json not null default '{}'`)
  await database.query(`update games set orders = $2::text::json where id = $1`, [
    game,
    JSON.stringify(orders),
  ])
  await database.query(`delete from migrations where name = '028-end-orders'`)
  await inSession(database, (session) => applyMigrations(session))
}

const taking = (faction: string) => ({
  moves: [{ type: 'take-card', faction }],
  until: 'next-move',
})

test('a full note loses nothing, and can still be edited up to its new length', async () => {
  const game = await server.startGame(2)
  const [player, other] = game.players
  const path = `${game.path}/note`
  const full = '信'.repeat(LIMITS.noteLength)
  const { revision } = await ok(player.put(path, { text: full }))
  const moves = [
    { type: 'take-leader' },
    { type: 'attack', faction: 'azai-asakura' },
    ...Array.from({ length: 48 }, (_, upTo) => ({ type: 'take-card', faction: 'mori', upTo })),
  ]
  await migrateWith(game.id, { 0: { moves, until: 'phase-end' } })

  const note = await ok(player.get(path))
  expect(note.text.split('\n')).toEqual([
    full,
    '',
    ENDED,
    'Until the phase ended, it was to play the first of these that it could:',
    '1. Take the leader card',
    '2. Attack Azai–Asakura',
    ...Array.from({ length: 48 }, (_, n) => `${n + 3}. Take Mōri, until you hold ${n}`),
  ])
  expect((await player.put(path, { text: 'From a stale tab', revision })).status).toBe(409)
  await ok(player.put(path, { text: note.text.slice(10), revision: note.revision }))
  await ok(player.put(path, { text: note.text.replace('信', '長') }))
  expect((await player.put(path, { text: `${note.text}!` })).body.errors).toEqual([
    { field: 'text', cause: `must be at most ${note.maxLength} characters` },
  ])
  expect((await other.put(path, { text: `${full}!` })).status).toBe(400)
})

test('a seat whose order has ended is waited for, until the clock moves for it', async () => {
  const game = await server.startGame(3, { moveSeconds: 3600 })
  const next = ((await game.view()).turn + 2) % 3
  const moves = [0, 1, 2, 3].map((column) => ({ type: 'take-pair', column }))
  await migrateWith(game.id, { [next]: { moves, until: 'game-end' } })
  expect(await game.move()).toMatchObject({ turn: next, moveCount: 1 })
  await server.pass(HOUR)
  expect((await game.record()).moves[1]).toMatchObject({ seat: next, cause: 'clock' })
})

test('each order goes to whoever holds its seat, in the language of their notices', async () => {
  const [host, leaver, friend, heir] = await Promise.all(
    ['Host', 'Leaver', 'Friend', 'Heir'].map((name) => server.signUp(name)),
  )
  const { id, invite } = await ok(host.post('/games', { seats: 4 }))
  const path = `/games/${id}`
  await ok(leaver.post(`${path}/join`, { invite }))
  await ok(friend.post(`${path}/join`, { invite }))
  await ok(leaver.delete(`${path}/seats/1`))
  await ok(host.post(`${path}/seats`, { name: 'Kichi' }))
  await ok(leaver.post(`${path}/join`, { invite }))
  const { players } = await ok(host.get(path))
  await hookUp(heir, 'ja')
  await passSeat(server, id, friend.id!, heir.id!)
  const seatOf = (sitter: string) => players.findIndex(({ name }) => name === sitter)
  await migrateWith(id, {
    [seatOf('Host')]: taking('mori'),
    [seatOf('Kichi')]: taking('uesugi'),
    [seatOf('Friend')]: taking('takeda'),
  })

  const next = `${ENDED}\nAt your next choice, it was to play the first of these that it could:`
  expect((await ok(host.get(`${path}/note`))).text.split('\n\n').sort()).toEqual([
    `For Kichi:\n${next}\n1. Take Uesugi`,
    `${next}\n1. Take Mōri`,
  ])
  expect((await ok(heir.get(`${path}/note`))).text).toMatch(/^事前の指示は.*\n1\. 武田家を取る$/s)
  expect(await server.database.query('select from notes where game_id = $1', [id])).toHaveLength(2)
})
