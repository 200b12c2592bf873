import { defineConfig } from 'tsdown'
import { licences } from './licences.ts'

export default defineConfig({
  entry: { nobunaga: 'src/cli/nobunaga.ts', worker: 'src/thinking/worker.ts' },
  platform: 'node',
  target: 'node20',
  fixedExtension: false,
  shims: true,
  report: false,
  plugins: [licences],
  // Its CommonJS build requires its parts in a way that no bundler can follow.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  // PGlite finds its WebAssembly beside its own files.
  deps: {
    alwaysBundle: [/^(?!@electric-sql\/)/],
    neverBundle: [/^@electric-sql\//],
    onlyBundle: false,
  },
})
