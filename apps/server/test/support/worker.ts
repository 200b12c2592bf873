import { fileURLToPath } from 'node:url'

export const WORKER = new URL('../../node_modules/.cache/bots/worker.mjs', import.meta.url)

/** Bundles the script of the bots' threads from source, which spares each thread a compiler. */
export async function setup() {
  const { build } = await import('tsdown')
  await build({
    config: false,
    entry: fileURLToPath(new URL('../../src/play/bots/worker.ts', import.meta.url)),
    outDir: fileURLToPath(new URL('.', WORKER)),
    deps: { alwaysBundle: [/^@nobunaga\//] },
    clean: false,
    logLevel: 'error',
  })
}
