import { register } from 'node:module'
import { isMainThread } from 'node:worker_threads'

// The script of the bots' threads is bundled, and needs no compiler.
if (isMainThread) register('./typescript-hooks.js', import.meta.url)
