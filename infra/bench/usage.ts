// What a process uses, as Linux and V8 report it.
import { readFileSync } from 'node:fs'

const TICK_MS = 10
const OWN_TIME = 11
const ENDED_CHILDREN_TIME = 13

/** Of all its threads. */
export function cpuMs(pid: number): number {
  return statMs(pid, OWN_TIME)
}

/** With that of its children, be they running or ended. */
export function familyCpuMs(pid: number): number {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? []
  const running = children.map((child) => cpuMsUnlessEnded(Number(child)))
  return running.reduce((sum, ms) => sum + ms, cpuMs(pid) + statMs(pid, ENDED_CHILDREN_TIME))
}

/** The time of a child that has ended since it was listed has passed to its parent. */
function cpuMsUnlessEnded(pid: number): number {
  try {
    return cpuMs(pid)
  } catch {
    return 0
  }
}

/** Adds the time in user mode, in that field, to the time in the kernel, in the next. */
function statMs(pid: number, field: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ') ?? []
  return (Number(fields[field]) + Number(fields[field + 1])) * TICK_MS
}

/** Of the thread that runs JavaScript. Unlike the time that passes, it leaves out other programs. */
export function mainThreadMs(pid: number): number {
  return parseInt(readFileSync(`/proc/${pid}/task/${pid}/schedstat`, 'utf8')) / 1e6
}

/** Resident memory in MB: now, or at its peak. */
export function memoryMb(pid: number, which: 'VmRSS' | 'VmHWM' = 'VmRSS'): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8')
  return (Number(new RegExp(`${which}:\\s+(\\d+)`).exec(status)?.[1]) * 1024) / 1e6
}

/** The option under which a server prints what `liveHeapMb` reads. */
export const HEAP_PROBE = `--import ${new URL('heap-probe.js', import.meta.url).href}`

/** What the last full collection left. The rest of a process's heap is garbage, or free. */
export function liveHeapMb(output: string): number {
  return Number([...output.matchAll(/^Live heap: (\d+)$/gm)].at(-1)?.[1]) / 1e6
}
