import { deal, play } from '@nobunaga/engine'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { effectScope, nextTick, shallowRef, watchSyncEffect } from 'vue'
import { SETTLE_MS } from '../../src/board/pace.ts'
import { usePlayback } from '../../src/board/playback.ts'
import { beatsOf } from '../../src/board/scene.ts'
import { troopsAt } from '../../src/board/scenes/telling.ts'
import { missedBattle } from '../../src/play/games/missed-battle.ts'
import { SETUP } from '../../src/play/teaching/deal.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

/** The last two attacks. In the first, the leader takes the third place from Nobunaga on a tie. */
function lastSteps() {
  const players = [1, 3, 2].map((n) => ({ hand: Array(n).fill('takeda'), scored: [] }))
  const nobunaga = { plan: ['takeda', 'mori'], reserve: [], scored: [] }
  const battle = { phase: 'battle', campaign: 2, leader: 0, turn: 0, players, nobunaga }
  const steps: any[] = [{ number: 0, position: { ...deal(SETUP), ...battle }, happened: [] }]
  for (const faction of ['takeda', 'mori'] as const) {
    const { game, happened } = play(steps.at(-1).position, { type: 'attack', faction })
    const move = { seat: 1, cause: 'sealed' }
    steps.push({ number: steps.length, position: game, happened, move, attacks: [happened[0]] })
  }
  return steps
}

async function watch() {
  const steps = shallowRef(lastSteps().slice(0, 1))
  const playback = effectScope().run(() =>
    usePlayback(
      () => steps.value,
      () => false,
    ),
  )!
  steps.value = lastSteps()
  await nextTick()
  return playback
}

test('an attack is told in order, and the table changes only after it', async () => {
  const { shown, scene } = await watch()
  const told: string[] = []
  for (; shown.value === 0; vi.advanceTimersToNextTimer()) told.push(scene.value!.beat.kind)
  expect(told.join(' ')).toBe('target hand hand hand hand places tie points lead')
})

test('a beat redraws what reads the beat, and not what only holds the scene', async () => {
  const { scene } = await watch()
  const holder = vi.fn(() => void scene.value)
  const reader = vi.fn(() => void scene.value?.beat)
  watchSyncEffect(holder)
  watchSyncEffect(reader)
  vi.advanceTimersToNextTimer().advanceTimersToNextTimer()
  expect([holder.mock.calls.length, reader.mock.calls.length]).toEqual([1, 3])
})

test('a missed attack begins after a look at the table before it', async () => {
  const { shown, scene, playFrom } = await watch()
  playFrom(0)
  expect([shown.value, scene.value]).toEqual([0, undefined])
  vi.advanceTimersByTime(SETTLE_MS)
  expect([shown.value, scene.value?.beat.kind]).toEqual([0, 'target'])
})

test('a tap ends one scene, the count comes before the end, and Skip ends all', async () => {
  const { shown, scene, cut } = await watch()
  cut()
  expect([shown.value, scene.value?.beat.kind]).toEqual([1, 'target'])
  cut()
  expect([shown.value, scene.value?.beat.kind]).toEqual([1, 'count'])
  cut()
  expect([shown.value, scene.value]).toEqual([2, undefined])

  const skipped = await watch()
  skipped.skip()
  expect([skipped.shown.value, skipped.scene.value, vi.getTimerCount()]).toEqual([2, undefined, 0])
})

test('no beat tells what a later one does', () => {
  const step = lastSteps()[1]
  const told = (field) =>
    beatsOf(step).map((beat) =>
      troopsAt({ step, beat }, step.happened[0])
        .map((troop) => troop[field] ?? '.')
        .join(''),
    )
  expect(told('cards').slice(0, 5)).toEqual(['....', '1...', '11..', '113.', '1132'])
  expect(told('place').slice(4, 7)).toEqual(['....', '..12', '.312'])
  expect(told('column').slice(4, 7)).toEqual(['0123', '2301', '3201'])
  expect(told('points').slice(6, 8)).toEqual(['....', '.666'])
  expect(new Set(told('leads').slice(0, -1)).size).toBe(1)
  expect(told('leads').at(-1)).toBe('falsefalsetruefalse')
})

test('what was missed of a battle begins at its first unseen attack', () => {
  expect([0, 1, 2].map((seen) => missedBattle(lastSteps(), seen))).toEqual([
    { from: 0, until: 2 },
    { from: 1, until: 2 },
    undefined,
  ])
})
