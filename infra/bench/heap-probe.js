// Loaded into a server, it prints what each full collection has left alive. It starts none itself.
import { constants, PerformanceObserver } from 'node:perf_hooks'
import { getHeapStatistics } from 'node:v8'
import { isMainThread } from 'node:worker_threads'

if (isMainThread)
  new PerformanceObserver((list) => {
    if (list.getEntries().some(({ detail }) => detail.kind === constants.NODE_PERFORMANCE_GC_MAJOR))
      console.log(`Live heap: ${getHeapStatistics().used_heap_size}`)
  }).observe({ entryTypes: ['gc'] })
