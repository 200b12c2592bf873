import { setImmediate } from 'node:timers/promises'
import { deal, fullDeck, isLegal, positionOf, resolveRules } from '@nobunaga/engine'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { BotPool } from '../../../src/play/bots/bot-pool.ts'
import type { Urgency } from '../../../src/play/bots/fair-queue.ts'
import { WORKER } from '../../support/worker.ts'

const botPool = new BotPool(WORKER)
afterAll(() => botPool.close())

const rules = resolveRules()
const position = positionOf(
  deal({ players: 3, rules, firstLeader: 0, deck: fullDeck(rules.cards, 3) }),
)

const TURN = { owner: 'A', urgency: 'turn' } as const

/** A pool whose threads answer only when told to, oldest first. */
function heldPool() {
  const pool = new BotPool(WORKER)
  const sent = [] as string[]
  const held = [] as (() => void)[]
  vi.spyOn(pool['threads'], 'run').mockImplementation(({ args: [label] }) => {
    sent.push(label)
    return new Promise<void>((answer) => held.push(answer))
  })
  onTestFinished(() => pool.close())
  return {
    size: pool.size,
    sent,
    ask(owner: string, urgency: Urgency, count = 1, level = 'strong') {
      for (let n = 0; n < count; n++)
        void pool.run({ owner, urgency }, 'chooseMove', `${owner} ${urgency}`, level)
      return setImmediate()
    },
    /** What is dispatched as so many tasks end. */
    async answer(count: number) {
      const before = sent.length
      for (let n = 0; n < count; n++) await setImmediate(held.shift()!())
      return sent.slice(before)
    },
  }
}

test('a live turn goes before the reviews that wait', async () => {
  const { size, sent, ask, answer } = heldPool()
  await ask('A', 'review', 40)
  expect(sent).toEqual(Array(size - 1).fill('A review'))
  await ask('A', 'hint', 2)
  await ask('A', 'turn')
  expect(sent.slice(size - 1)).toEqual(['A hint'])
  expect(await answer(3)).toEqual(['A turn', 'A hint', 'A review'])
})

test('accounts take turns, however much one of them has asked for', async () => {
  const { ask, answer } = heldPool()
  await ask('A', 'turn', 40)
  await ask('B', 'review')
  await ask('C', 'hint', 2)
  await ask('D', 'turn')
  const passes = ['D turn', 'C hint', 'B review', 'A turn', 'C hint', 'A turn']
  expect(await answer(6)).toEqual(passes)
})

test('a normal bot does not wait while strong ones hold every thread of theirs', async () => {
  const { size, sent, ask } = heldPool()
  await ask('A', 'turn', 40)
  await ask('B', 'turn', 1, 'normal')
  expect(sent).toEqual([...Array(size).fill('A turn'), 'B turn'])
})

test('a question that fails takes no other with it', async () => {
  const [bad, good] = await Promise.allSettled([
    botPool.run(TURN, 'chooseMove', { ...position, turn: null }, 'easy'),
    botPool.run(TURN, 'chooseMove', position, 'easy'),
  ])
  expect(bad).toMatchObject({ reason: { message: expect.stringContaining('over') } })
  expect(good.status === 'fulfilled' && isLegal(position, good.value)).toBe(true)
})

test('a thread that cannot start fails its tasks, and not the process', async () => {
  const broken = new BotPool(new URL('support/no-such-worker.js', import.meta.url))
  const tasks = Array.from({ length: 6 }, () => broken.run(TURN, 'chooseMove', position, 'easy'))
  for (const { status } of await Promise.allSettled(tasks)) expect(status).toBe('rejected')
  expect(broken.isIdle).toBe(true)
  await broken.close()
})

test('closing fails the tasks that wait, and any that come later', async () => {
  const closed = new BotPool(WORKER)
  const ask = () => closed.run(TURN, 'chooseMove', position, 'easy')
  const tasks = Promise.allSettled(Array.from({ length: 6 }, ask))
  await setImmediate()
  await closed.close()
  for (const { status } of await tasks) expect(status).toBe('rejected')
  await expect(ask()).rejects.toThrow('stopped')
})
