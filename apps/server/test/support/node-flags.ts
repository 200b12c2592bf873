import { fileURLToPath } from 'node:url'

/** For each process that runs a server under test. */
export const NODE_FLAGS = [
  // The embedded database is WebAssembly, and no test lives long enough to repay optimising it.
  '--wasm-lazy-compilation',
  '--no-wasm-dynamic-tiering',
  '--no-wasm-tier-up',
  // Other tests keep the cores busy, so threads that collect garbage only add work.
  '--single-threaded-gc',
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
  // Only the hottest scripts repay optimising. Later versions count this in another way.
  ...(process.version.startsWith('v20.') ? ['--interrupt-budget=600000'] : []),
  `--require=${fileURLToPath(new URL('keep-priority.cjs', import.meta.url))}`,
  `--require=${fileURLToPath(new URL('no-fsync.cjs', import.meta.url))}`,
  `--require=${fileURLToPath(new URL('seeded-chance.cjs', import.meta.url))}`,
]
