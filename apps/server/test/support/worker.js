// Lets the bots' threads run from source.
import { tsImport } from 'tsx/esm/api'

await tsImport('../../src/thinking/worker.ts', import.meta.url)
