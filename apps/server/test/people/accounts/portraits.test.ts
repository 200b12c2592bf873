import { RUNGS } from '@nobunaga/bots'
import { RUNG_GENERALS } from '@nobunaga/protocol'
import { expect, test } from 'vitest'
import { ok } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'

const server = useServer()

test('a chosen portrait shows at the table, is exported, and goes with the account', async () => {
  const player = await server.signUp('Ann')
  const friend = await server.signUp('Ben')
  const { id, invite } = await ok(player.post('/games', { seats: 2 }))
  await ok(friend.post(`/games/${id}/join`, { invite }))
  const portraits = async () => {
    const { players } = await ok(friend.get(`/games/${id}`))
    return players.flatMap(({ name, portrait }: any) => (portrait ? [[name, portrait]] : []))
  }
  expect(await ok(player.get('/me/portrait'))).toEqual({ portrait: null })
  expect(await portraits()).toEqual([])

  await ok(player.put('/me/portrait', { portrait: 'fox' }))
  expect((await player.put('/me/portrait', { portrait: 'Ieyasu' })).status).toBe(400)
  expect(await ok(player.get('/me/portrait'))).toEqual({ portrait: 'fox' })
  expect(await portraits()).toEqual([['Ann', 'fox']])
  expect((await ok(player.get('/me/export'))).user.portrait).toBe('fox')

  await ok(player.delete('/me'))
  expect(await portraits()).toEqual([])
})

test('every rung has a general, who sits at its table', async () => {
  expect(RUNG_GENERALS).toHaveLength(RUNGS.length)
  const player = await server.signUp()
  const { players } = await ok(player.post('/me/ladder/games', {}))
  expect(players.find(({ bot }: any) => bot).name).toBe('Nobumori')
})
