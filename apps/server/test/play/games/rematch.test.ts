import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { HOUR, useServerAndReceiver } from '../../notices/setting.ts'
import { ok, type Client } from '../../support/client.ts'
import { TestGame } from '../../support/table.ts'

const { server, receiver, hookUp } = await useServerAndReceiver()

async function cancelled(count: number) {
  const game = await server.startGame(count)
  for (const player of game.players) await ok(player.post(`${game.path}/cancel`))
  return game
}

test('a rematch invites everyone, keeps the webhook and title, and passes the lead on', async () => {
  const game = await server.startGame(2, { title: 'Duel' })
  const [ann, ben] = game.players as [Client, Client]
  const tables = receiver.open()
  const bens = await hookUp(ben)
  await ok(ann.put(`${game.path}/webhook`, { url: tables.url }))
  const { firstLeader, players } = await game.finish()
  await server.pass(HOUR)
  expect(bens.notices().at(-1).text).toMatch(/ · Duel · [^]*“Rematch” on that page/)

  const { id, ...opened } = await ok(ann.post(`${game.path}/rematch`))
  expect(opened).toMatchObject({ title: 'Duel', isRematch: true, held: [players[1].name] })
  await server.pass(0)
  for (const hook of [tables, bens])
    expect(hook.notices().filter(({ game }) => game === id)).toMatchObject([
      {
        kind: 'invitation',
        text: expect.stringContaining(`${players[0].name} asks for a rematch`),
      },
    ])
  expect((await ok(ben.get('/me/invitations'))).games).toMatchObject([{ id }])

  // A webhook that was removed stays so.
  await ok(ann.delete(`/games/${id}/webhook`))
  const next = await ok(ben.post(`${game.path}/rematch`))
  expect((await ok(ann.get(`/games/${id}/notices`))).webhook).toBeNull()
  expect(next.players[next.firstLeader].name).toBe(players[1 - firstLeader].name)

  const second = new TestGame(id, next.you === 0 ? [ben, ann] : [ann, ben])
  await second.finish()
  const third = await ok(ben.post(`${second.path}/rematch`))
  const begun = await ok(ann.post(`/games/${third.id}/join`, {}))
  expect(begun.players[begun.firstLeader].name).toBe(players[firstLeader].name)
})

test('a rematch stays in its group, unless an outsider opens it', async () => {
  const ann = await server.signUp('Ann')
  const ben = await server.signUp('Ben')
  const { id: group } = await ok(ann.post('/groups', { name: 'Owari' }))
  const { path } = await server.startGame([ann, ben], { group })
  for (const player of [ann, ben]) await ok(player.post(`${path}/cancel`))
  const first = await ok(ann.post(`${path}/rematch`))
  await ok(ann.post(`/games/${first.id}/cancel`))
  expect([first.group, (await ok(ben.post(`${path}/rematch`))).group]).toEqual([group, undefined])
})

test('those without whom a rematch has begun meet at another', async () => {
  const { path, players } = await cancelled(3)
  const [ann, ben, cho] = players as [Client, Client, Client]
  const { id: missed, invite } = await ok(ann.post(`${path}/rematch`))
  const again = (who: Client) => ok(who.post(`${path}/rematch?missed=${missed}`))
  await ok((await server.signUp()).post(`/games/${missed}/join`, { invite }))
  await ok(ann.post(`/games/${missed}/bots`, { level: 'easy' }))
  expect((await ben.post(`${path}/rematch`)).body.code).toBe('table-full')
  expect((await again(ann)).id).toBe(missed)

  const [first, second] = await Promise.all([again(ben), again(cho)])
  expect(first.id).not.toBe(missed)
  expect([second.id, (await again(ben)).id]).toEqual([first.id, first.id])
  expect((await ok(ann.get('/me/invitations'))).games).toMatchObject([{ id: first.id }])
})

test('whoever accepts a rematch brings their guests, and no seat is held for the erased', async () => {
  const [ann, ben, cho] = await Promise.all(['Ann', 'Ben', 'Cho'].map(server.signUp))
  const { id, invite } = await ok(ann!.post('/games', { seats: 4 }))
  for (const one of [ben, cho]) await ok(one!.post(`/games/${id}/join`, { invite }))
  await ok(ben!.post(`/games/${id}/seats`, { name: 'Kid' }))
  await ok(cho!.delete('/me'))
  for (const one of [ann, ben]) await ok(one!.post(`/games/${id}/cancel`))

  const next = await ok(ann!.post(`/games/${id}/rematch`))
  expect(next.held).toEqual(['Ben'])
  const { players } = await ok(ben!.post(`/games/${next.id}/join`, {}))
  expect(players.map(({ name }) => name)).toEqual(['Ann', 'Ben', 'Kid'])
})

test('a rematch that was named and never opened gives way to another', async () => {
  const game = await cancelled(2)
  const events = [{ type: 'rematch-opened' as const, game: randomUUID() }]
  await server.games.execute(game.id, () => ({ events }))
  const { id } = await ok(game.players[0]!.post(`${game.path}/rematch`))
  expect((await game.view()).rematch).toBe(id)
  expect((await ok(game.players[1]!.post(`${game.path}/rematch`))).status).toBe('playing')
})
