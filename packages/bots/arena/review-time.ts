import type { GameRecord } from '@nobunaga/engine'
import { judgeStretch, stretchesOf, summarise } from '../src/index.ts'
import { cpuSeconds } from './statistics.ts'

/** CPU seconds for a whole review, and for its slowest stretch. */
export function reviewTime(record: GameRecord): { whole: number; slowest: number } {
  const start = cpuSeconds()
  let slowest = 0
  const steps = stretchesOf(record).flatMap(({ from }) => {
    const before = cpuSeconds()
    const judged = judgeStretch(record, from)
    slowest = Math.max(slowest, cpuSeconds() - before)
    return judged
  })
  summarise(record, steps)
  return { whole: cpuSeconds() - start, slowest }
}
