import { createRequire } from 'node:module'
import { join } from 'node:path'
import { defineConfig, type Rolldown } from 'tsdown'
import { licences } from './licences.ts'

const require = createRequire(import.meta.url)

/** prom-client requires this package, whose CommonJS parts the bundler gives clashing names. */
const openTelemetryAsModule: Rolldown.Plugin = {
  name: 'opentelemetry-as-module',
  resolveId: {
    order: 'pre',
    filter: { id: /^@opentelemetry\/api$/ },
    handler(id, importer) {
      return this.resolve(id, importer, { kind: 'import-statement' })
    },
  },
}

export default defineConfig({
  entry: {
    nobunaga: 'src/program/cli/nobunaga.ts',
    worker: 'src/play/bots/worker.ts',
    // Tinypool starts its threads from this path, beside the file that it is bundled into.
    'entry/worker': join(require.resolve('tinypool'), '../entry/worker.js'),
  },
  platform: 'node',
  target: 'node20',
  fixedExtension: false,
  shims: true,
  report: false,
  plugins: [licences, openTelemetryAsModule],
  alias: {
    // Its CommonJS build requires its parts in a way that no bundler can follow.
    'jsonc-parser': 'jsonc-parser/lib/esm/main.js',
    // Fontkit's Unicode tables are otherwise read from a file beside their package.
    '#binary-trie': join(require.resolve('unicode-properties'), '../binaryTrie.browser.js'),
  },
  // PGlite finds its WebAssembly beside its own files.
  deps: {
    alwaysBundle: [/^(?!@electric-sql\/)/],
    neverBundle: [/^@electric-sql\//],
    onlyBundle: false,
  },
})
