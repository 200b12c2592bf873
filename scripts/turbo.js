import { turbo } from './setup.js'

turbo(process.argv.slice(2))
