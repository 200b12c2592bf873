import type { ServerResponse } from 'node:http'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Jobs } from '../../src/base/jobs/jobs.ts'
import { DELAY, useServerAndReceiver } from './setting.ts'

const { server, hookUp } = await useServerAndReceiver()
const until = (done: () => unknown) => vi.waitUntil(done, { timeout: 60_000, interval: 10 })

async function countJobs(where: string) {
  return (await server.database.query(`select from jobs where ${where}`)).length
}

test('notices wait for a slow receiver untouched, and then go out with no time passing', async () => {
  const player = await server.signUp()
  const hook = await hookUp(player)
  const held: ServerResponse[] = []
  hook.answerBy((response) => held.push(response))
  const other = await server.signUp()
  for (let n = 0; n < 20; n++) await server.startGame([player, other])
  server.clock.advance(DELAY)
  await until(async () => (await countJobs('waiting_since is not null')) === 12)
  expect(await countJobs(`waiting_since is not null and attempts = 0 and lease is null`)).toBe(12)

  hook.answer(204)
  await until(() => held.length === 8)
  for (const response of held) response.end()
  await server.pass(0)
  expect(hook.requests()).toHaveLength(20)
  expect(await countJobs('receiver is not null')).toBe(0)
})

/** Servers' job runners on the one database, and a receiver that answers when it is told to. */
function slowReceiver(kind: string) {
  const runs: string[] = []
  const held: (() => void)[] = []
  let slow = true
  const answer = () => held.splice(0).forEach((end) => end())

  /** After `crash`, it reaches the database no more. */
  async function startRunner() {
    const database = Object.create(server.database)
    const log = server.log.child({}, { level: 'silent' })
    const jobs = new Jobs(database, server.clock, log)
    async function run({ key }) {
      runs.push(key)
      if (slow) await new Promise<void>((end) => held.push(end))
    }
    jobs.handle({ [kind]: { atOnce: 16, aReceiver: 2, run } })
    onTestFinished(() => jobs.stop())
    await jobs.start()
    const crash = () => Object.defineProperties(database, { db: {}, query: {} })
    return { crash }
  }

  return {
    runs,
    answer,
    startRunner,
    async add(count: number, receiver = 'slow') {
      for (let n = 0; n < count; n++)
        await server.jobs.add({ kind, key: `${receiver} ${n}`, dueAt: 0, receiver })
    },
    hurry() {
      slow = false
      answer()
    },
    isOver: async () => (await countJobs(`kind = '${kind}'`)) === 0,
  }
}

test.each([1, 2])('on %i servers, each job of a backlog is run once', async (servers) => {
  const { runs, add, startRunner, answer, hurry, isOver } = slowReceiver(`among-${servers}`)
  await add(60)
  await add(1, 'other')
  for (let n = 0; n < servers; n++) await startRunner()
  await until(() => runs.includes('other 0'))
  expect(runs).toHaveLength(3)

  await add(60, 'later')
  answer()
  hurry()
  await until(isOver)
  expect(runs).toHaveLength(121)
})

test('after a crash the line moves on, and only what was under way is run again', async () => {
  const { runs, add, startRunner, hurry, isOver } = slowReceiver('crashing')
  await add(60)
  const { crash } = await startRunner()
  crash()
  hurry()
  await startRunner()
  server.clock.advance(6000)
  await until(isOver)
  expect(runs).toHaveLength(62)
  expect(new Set(runs).size).toBe(60)
})
