import { factionsOnOffer } from '@nobunaga/engine'
import { expect, test } from 'vitest'
import { ok } from '../support/client.ts'
import { DELAY, useServerAndReceiver } from './setting.ts'

const { server, receiver, hookUp } = await useServerAndReceiver()

test('a player’s notice counts unread messages, the table’s does not, and talk sends none', async () => {
  const game = await server.startGame(2)
  const { turn, version, board } = await game.view()
  const mover = game.players[turn]!
  const writer = game.players[1 - turn]!
  const own = await hookUp(mover)
  const shared = receiver.open()
  await ok(mover.put(`${game.path}/webhook`, { url: shared.url }))
  const say = () => ok(writer.post(`${game.path}/chat`, { text: 'Not Mōri' }))
  const { number } = await say()
  await ok(mover.put(`${game.path}/chat/read`, { number }))
  await say()
  await say()
  await server.pass(DELAY)
  expect(own.notices()).toMatchObject([
    { text: expect.stringMatching(/\n2 unread messages in the table’s chat\.$/) },
  ])
  expect(shared.notices()).toHaveLength(1)
  expect(JSON.stringify(shared.notices())).not.toMatch(/unread|chat/)

  const signals = [{ faction: factionsOnOffer(board)[0], say: 'want' }]
  await ok(writer.put(`${game.path}/signals`, { version, signals }))
  await say()
  await server.pass(DELAY)
  expect([own.notices().length, shared.notices().length]).toEqual([1, 1])
})
