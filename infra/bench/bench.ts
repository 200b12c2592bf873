import { busy } from './busy.ts'
import { crowd } from './crowd.ts'
import { days } from './days.ts'
import { deal } from './deal.ts'
import { fairness } from './fairness.ts'
import { growth } from './growth/growth.ts'
import { inputs } from './inputs.ts'
import { longest } from './longest.ts'
import { opening } from './opening/opening.ts'
import { size } from './size.ts'
import { speed } from './speed.ts'
import { writes } from './writes/writes.ts'

type Benchmark = (args: readonly string[]) => Promise<void>
const BENCHMARKS: Partial<Record<string, Benchmark>> = {
  speed,
  size,
  busy,
  growth,
  crowd,
  days,
  deal,
  inputs,
  writes,
  longest,
  fairness,
  opening,
}

const [name = 'speed', ...args] = process.argv.slice(2)
const benchmark = BENCHMARKS[name]
if (benchmark) await benchmark(args)
else {
  console.error(`The benchmarks are: ${Object.keys(BENCHMARKS).join(', ')}.`)
  process.exitCode = 1
}
