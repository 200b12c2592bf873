import { setPriority } from 'node:os'
import { chooseMove, judge, judgeStretch } from '@nobunaga/bots'

// On Linux a priority belongs to the thread, so people's requests get a busy core first.
if (process.platform === 'linux') {
  try {
    setPriority(19)
  } catch {
    // A sandbox may forbid it, and thinking works without.
  }
}

const TASKS = { chooseMove, judge, judgeStretch }
export type Tasks = typeof TASKS

export default function run({ task, args }: { task: keyof Tasks; args: unknown[] }): unknown {
  return (TASKS[task] as (...args: unknown[]) => unknown)(...args)
}
