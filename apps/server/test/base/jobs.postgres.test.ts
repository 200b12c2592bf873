import { expect, test, vi } from 'vitest'
import { Jobs } from '../../src/base/jobs/jobs.ts'
import { useServer } from '../support/server.ts'

const server = useServer()

test('draining waits for a job that another leaves behind while a poll is on its way', async () => {
  const { jobs, database } = server
  const ran: string[] = []
  let goOn: () => void
  const polled = new Promise<void>((resolve) => (goOn = resolve))
  async function run({ key }) {
    ran.push(key)
    if (key === 'first') await polled.then(() => jobs.add({ kind: 'relay', key: 'next', dueAt: 0 }))
  }
  jobs.handle({ relay: { atOnce: 2, run } })
  await jobs.add({ kind: 'relay', key: 'first', dueAt: 0 })
  await vi.waitUntil(() => ran.length > 0, 60_000)

  // The next poll finds nothing, and its answer arrives only once the first job is over.
  const { query } = database
  const isOver = async () => (await query(`select from jobs where key = 'first'`)).length === 0
  vi.spyOn(database, 'query').mockImplementationOnce(async (...args) => {
    const nothing = await query(...args)
    goOn()
    await vi.waitUntil(isOver, 60_000)
    return nothing
  })
  await jobs.drain()
  expect(ran).toEqual(['first', 'next'])
})

test('a backlog goes on beside a job that takes long', async () => {
  // Never started, so it has no regular poll to fall back on.
  const jobs = new Jobs(server.database, server.clock, server.log)
  const keys = ['long', 'a', 'b', 'c']
  const ended: string[] = []
  async function run({ key }) {
    if (key === 'long') await vi.waitUntil(() => ended.length === 3, 10_000).catch(() => undefined)
    ended.push(key)
  }
  jobs.handle({ backlog: { atOnce: 2, run } })
  for (const [dueAt, key] of keys.entries()) await jobs.add({ kind: 'backlog', key, dueAt })
  await jobs.drain()
  expect(ended).toEqual(['a', 'b', 'c', 'long'])
})
