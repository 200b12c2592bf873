import { fileURLToPath } from 'node:url'

/** For each process that runs a server under test. */
export const NODE_FLAGS = [
  // The embedded database is WebAssembly, and no test lives long enough to repay optimising it.
  '--wasm-lazy-compilation',
  '--no-wasm-dynamic-tiering',
  '--no-wasm-tier-up',
  `--require=${fileURLToPath(new URL('keep-priority.cjs', import.meta.url))}`,
  `--require=${fileURLToPath(new URL('no-fsync.cjs', import.meta.url))}`,
  `--require=${fileURLToPath(new URL('seeded-chance.cjs', import.meta.url))}`,
]
