import type { GameRecord } from '@nobunaga/engine'
import { judgeStep, summarise } from '../src/index.ts'
import { cpuSeconds } from './statistics.ts'

/** CPU seconds for a whole review, and for its slowest position. */
export function reviewTime(record: GameRecord): { whole: number; slowest: number } {
  const start = cpuSeconds()
  let slowest = 0
  const steps = record.moves.map((_, n) => {
    const before = cpuSeconds()
    const step = judgeStep(record, n)
    slowest = Math.max(slowest, cpuSeconds() - before)
    return step
  })
  summarise(record, steps)
  return { whole: cpuSeconds() - start, slowest }
}
