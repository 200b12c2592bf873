import { setPriority } from 'node:os'
import { parentPort } from 'node:worker_threads'
import { TASKS, type Question } from './tasks.ts'

// On Linux a priority belongs to the thread, so people's requests get a busy core first.
if (process.platform === 'linux') {
  try {
    setPriority(19)
  } catch {
    // A sandbox may forbid it, and thinking works without.
  }
}

parentPort?.on('message', ({ task, args }: Question) => {
  parentPort?.postMessage((TASKS[task] as (...args: readonly unknown[]) => unknown)(...args))
})
