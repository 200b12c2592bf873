import { LIMITS } from '@nobunaga/protocol'
import { ok, signUp, type Client } from '../../apps/server/test/support/client.ts'
import { filled, longRecords, units } from '../../packages/record/test/long-inputs.ts'
import { operationsOf } from '../../apps/server/test/support/operations.ts'
import { ServerProcess } from '../../apps/server/test/support/process.ts'
import { samplesOf } from '../../apps/server/test/support/samples.ts'
import { HOLE, holesOf } from '../../apps/server/test/support/spoil.ts'
import { startGame } from '../../apps/server/test/support/table.ts'
import { printTable, quantile } from './figures.ts'
import { mainThreadMs } from './usage.ts'

const MIXTURES = 10
/** Leaves room for the other headers, within 16 kB. */
const HEAD_BYTES = 15_000
const HEADERS = [
  ...['authorization', 'cookie', 'origin', 'content-type', 'user-agent', 'prefer', 'range'],
  ...['accept-encoding', 'accept-language', 'if-none-match', 'x-forwarded-for', 'idempotency-key'],
]

type Input = [name: string, send: () => Promise<unknown>]

/** The CPU time that the largest inputs cost the server's one thread, with the embedded database. */
export async function inputs(): Promise<void> {
  const server = await ServerProcess.start({ RATE_LIMIT: 'off', TRUST_PROXY: 'loopback' })
  const cpu = (): number => mainThreadMs(server.child?.pid as number)

  async function measure(Input: string, all: Iterable<Input>) {
    const costs: [ms: number, name: string][] = []
    for (const [name, send] of all) {
      const before = cpu()
      await send()
      costs.push([cpu() - before, name])
    }
    const [most = NaN, name = ''] = costs.toSorted((a, b) => b[0] - a[0])[0] ?? []
    const median = quantile(
      costs.map(([ms]) => ms),
      0.5,
    )
    return { Input, Sent: costs.length, 'Median, ms': median, 'Most, ms': most, Costliest: name }
  }

  try {
    const player = await signUp(server.url, 'Player')
    const { id } = await startGame(server.url, [player, await signUp(server.url, 'Friend')])
    const document = await ok(player.get('/openapi.json'))
    const rows = [
      await measure('Records', records(player)),
      await measure('Bodies', bodies(player, document, id)),
      await measure('Addresses and headers', heads(player, document, id)),
      await measure('Socket messages', await messages(player)),
    ]
    printTable('CPU time of the server’s thread for one request', rows)
  } finally {
    await server.remove()
  }
}

function* records(player: Client): Generator<Input> {
  for (const [name, file] of longRecords(MIXTURES))
    yield [name, () => player.post('/imports', Buffer.from(file))]
}

/** Each text and list in the body of each route, as long as the body's limit lets it be. */
function* bodies(player: Client, document: object, id: string): Generator<Input> {
  for (const { name, method, path, requestBody } of operationsOf(document)) {
    if (!requestBody || name === 'POST /imports') continue
    const goods = samplesOf(document, requestBody.content['application/json'].schema, {})
    for (const { field, holed, was } of holesOf(goods)) {
      const isText = typeof was === 'string'
      if (!isText && !Array.isArray(was)) continue
      const frame = JSON.stringify(holed).replace(`"${HOLE}"`, isText ? '"…!"' : '[…0]')
      const texts = units(0).map((unit) => JSON.stringify(unit).slice(1, -1))
      for (const unit of isText ? texts : ['0,', '{},', '[],', '"",']) {
        const body = Buffer.from(filled(frame, unit, LIMITS.bodyBytes))
        yield [`${name} ${field}`, () => player.request(method, path.replace('{id}', id), body)]
      }
    }
  }
}

function* heads({ url, token }: Client, document: object, id: string): Generator<Input> {
  const request =
    (method: string, path: string, headers = {}) =>
    async () => {
      const all = { authorization: `Bearer ${token}`, ...headers }
      await (await fetch(url + path, { method, headers: all, redirect: 'manual' })).arrayBuffer()
    }
  const frames: [method: string, frame: string][] = [
    ...['/…!', '/assets/…', '/games/…', `/games/${id}?…`].map(
      (page) => ['GET', page] as [string, string],
    ),
    ...operationsOf(document).flatMap(({ method, path, parameters = [] }) =>
      parameters.map(({ name, in: place }: { name: string; in: string }) => {
        const frame = place === 'path' ? path.replace(`{${name}}`, '…') : `${path}?${name}=…`
        return [method, `/api${frame.replace('{id}', id)}`]
      }),
    ),
  ]
  for (const [method, frame] of frames)
    for (const unit of frame.startsWith('/api')
      ? ['a', '0', '%20', '%CC%81%CC%96']
      : units(0).map(encodeURIComponent))
      yield [`${method} ${frame}`, request(method, filled(frame, unit, HEAD_BYTES))]

  for (const header of HEADERS)
    for (const unit of units(MIXTURES).filter((unit) => /^[ -~]+$/.test(unit))) {
      const headers = { [header]: filled('a…!', unit, HEAD_BYTES) }
      yield [header, request('PATCH', '/api/me', headers)]
      yield [header, request('GET', '/apple-touch-icon.png', headers)]
    }
}

async function messages(player: Client): Promise<Input[]> {
  const socket = await player.socket()
  return ['…', '{"type":"watch","game":"…"}'].flatMap((frame) =>
    units(MIXTURES).map((unit): Input => [
      `${JSON.stringify(unit)} in ${frame}`,
      () => {
        socket.ws.send(filled(frame, unit, LIMITS.socketMessageBytes))
        return socket.settled()
      },
    ]),
  )
}
