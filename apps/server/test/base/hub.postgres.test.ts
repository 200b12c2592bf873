import { randomUUID } from 'node:crypto'
import { expect, test, vi } from 'vitest'
import { Hub } from '../../src/base/live/hub.ts'
import { useServer } from '../support/server.ts'

const server = useServer()

test('signals for more channels than a payload holds reach another server, each once', async () => {
  const other = new Hub(server.database)
  const greeted = vi.fn()
  other.subscribe('lobby', ({ topic }) => topic === 'lobby' && greeted())
  await vi.waitFor(() => {
    server.hub.publish('lobby', { topic: 'lobby' })
    expect(greeted).toHaveBeenCalled()
  }, 10_000)

  const users = Array.from({ length: 450 }, () => randomUUID())
  const signal = { topic: 'claims', game: randomUUID() } as const
  const heard: unknown[] = []
  for (const user of users) other.subscribe(user, (signal) => heard.push([user, signal]))
  server.hub.publishAll(users, signal)
  server.hub.publish(users[0]!, signal)
  await vi.waitFor(() => expect(heard).toEqual(users.map((user) => [user, signal])), 10_000)
})
