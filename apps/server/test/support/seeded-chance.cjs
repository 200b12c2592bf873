// Preloaded into a server, it deals by the last seed that it was given, so that a test's decks repeat.
const crypto = process.getBuiltinModule('node:crypto')
const { subscribe } = process.getBuiltinModule('node:diagnostics_channel')
const { syncBuiltinESMExports } = process.getBuiltinModule('node:module')

const { randomInt } = crypto
let seed
let draws = 0

function reseed(next) {
  seed = next
  draws = 0
}

subscribe('test.seed', reseed)
subscribe('http.server.request.start', ({ request }) => {
  if (request.headers['x-seed']) reseed(request.headers['x-seed'])
})

crypto.randomInt = (below, ...more) =>
  seed && more.length === 0
    ? crypto.hash('sha256', `${seed} ${draws++}`, 'buffer').readUInt32BE() % below
    : randomInt(below, ...more)
syncBuiltinESMExports()
