import { build, program } from './setup.js'

build()
// Serving in this process lets signals reach the server directly.
process.argv.splice(2, 0, 'serve')
await import(program.href)
