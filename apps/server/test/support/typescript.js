// `--import=tsx` would also start a compiler for each of the bots' threads, whose script is bundled.
import { isMainThread } from 'node:worker_threads'

if (isMainThread) (await import('tsx/esm/api')).register()
