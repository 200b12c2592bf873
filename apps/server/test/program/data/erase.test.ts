import { replay } from '@nobunaga/engine'
import { CLOSE_CODES } from '@nobunaga/protocol'
import { expect, test, vi } from 'vitest'
import { eraseAccount } from '../../../src/program/data/erase.ts'
import { PAGE_ROWS } from '../../../src/base/db/paged.ts'
import { ok } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'

const server = useServer()

/** A player who has left traces everywhere. All that they typed begins with "Secret". */
async function busyPlayer() {
  const player = await server.signUp('Secret name')
  const friend = await server.signUp('Friend')
  const running = await server.startGame([player, friend])
  await running.move()
  await ok(player.post(`${running.path}/chat`, { text: 'Secret words' }))
  await ok(friend.post(`${running.path}/chat`, { text: 'Kept words' }))
  await ok(player.put(`${running.path}/chat/read`, { number: 2 }))
  await ok(player.put(`${running.path}/note`, { text: 'Secret note' }))
  await ok(player.put(`${running.path}/seen`, { moveCount: 1 }))
  const { token } = await ok(player.post('/me/tokens', { name: 'Secret token', scope: 'account' }))
  await ok(player.post('/me/recovery-link'))
  const open = await ok(friend.post('/games', { seats: 4 }))
  await ok(player.post(`/games/${open.id}/join`, { invite: open.invite }))
  await ok(player.post(`/games/${open.id}/seats`, { name: 'Secret guest' }))
  return { player, friend, running, open, token }
}

async function tablesHolding(text: string) {
  const holding = []
  for (const { name } of await server.database.db.introspection.getTables()) {
    const found = `select 1 from ${name} as one where strpos(one::text, $1) > 0 limit 1`
    if ((await server.database.query(found, [text])).length > 0) holding.push(name)
  }
  return holding
}

test('erasing leaves no word of a player, and the others’ games whole', async () => {
  const { player, friend, running, open } = await busyPlayer()
  const finished = await server.startGame([player, friend])
  const { result } = await finished.finish()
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
  expect(await tablesHolding(player.id!)).toEqual(['events', 'players', 'users'])
})

test('an erasure that is cut short is finished after a restart', async () => {
  const { player, friend, running } = await busyPlayer()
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
  const { player, running, open, token } = await busyPlayer()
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
