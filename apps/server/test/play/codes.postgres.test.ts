import { RATES } from '@nobunaga/protocol'
import { expect, onTestFinished, test } from 'vitest'
import { ok } from '../support/client.ts'
import { startServer, useServer } from '../support/server.ts'

const server = useServer()

test('a second server takes a code, and counts tries by address whoever makes them', async () => {
  const other = await startServer({ ...server.env, RATE_LIMIT: 'on' })
  onTestFinished(() => other.stop())
  const host = await server.signUp('Host')
  const { id } = await ok(host.post('/games', { seats: 3 }))
  const { code } = await ok(host.post(`/games/${id}/codes`))
  const friend = await other.signUp('Friend')
  expect((await ok(friend.post('/codes/join', { code }))).you).toBe(1)

  const tries = Array.from({ length: RATES.code.burst + 20 }, (_, n) =>
    (n % 2 ? friend : other.nobody).post('/codes/preview', { code: 'AAA-AAA-AAA' }),
  )
  const refusals = new Set((await Promise.all(tries)).map(({ body }) => body.code))
  expect(refusals).toEqual(new Set(['dead-code', 'rate-limited']))
})
