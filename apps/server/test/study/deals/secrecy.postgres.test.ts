import { dayEnd } from '@nobunaga/protocol'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { ok, type Client } from '../../support/client.ts'
import { playDeal, todayAt } from '../../support/deal.ts'
import { operationsOf } from '../../support/operations.ts'
import { startReceiver } from '../../support/receiver.ts'
import { samplesOf } from '../../support/samples.ts'
import { useServer } from '../../support/server.ts'
import { formGroup } from '../../people/groups/circle.ts'

const receiver = await startReceiver()
const server = useServer({ OUTBOUND_ALLOW: receiver.host })
const hook = { url: receiver.open().url }
afterAll(() => receiver.stop())

/** Ann and Ben have finished. Cy is in their group and has begun, and Di has not. */
let ann: Client
let ben: Client
let cy: Client
let di: Client
let group: string
let day: string
let game: string
let fork: string

beforeAll(async () => {
  const formed = await formGroup(server, 'Ann', 'Ben', 'Cy', 'Di')
  ;[ann, ben, cy, di] = formed.people
  group = formed.id
  day = todayAt(server)
  game = (await playDeal(server, ann)).id
  await playDeal(server, ben)
  await ok(cy.post(`/deals/${day}/games`))
  fork = (await ok(ann.post(`/games/${game}/forks`, { move: 20, bots: ['easy', 'easy'] }))).id
})

async function firstHeard(viewer: Client, message: object) {
  const socket = await viewer.socket()
  socket.send(message)
  const { type, code } = await socket.next(({ type }) => type !== 'changed')
  socket.ws.close()
  return code ?? type
}

const pageOf = async (id: string) => (await fetch(`${server.url}/games/${id}/review`)).text()

test('no route shows the game, or a fork of it, to someone who has not finished the deal', async () => {
  const document = await ok(server.nobody.get('/openapi.json'))
  let refused = 0
  for (const { name, method, path, requestBody, security } of operationsOf(document)) {
    const isOfGame = path.startsWith('/games/{id}')
    if (!isOfGame && method !== 'GET') continue
    const schema = requestBody?.content['application/json'].schema
    const body = schema && samplesOf(document, schema, hook)[0]
    for (const id of isOfGame ? [game, fork] : [group])
      for (const asker of security ? [cy, di] : [cy, di, server.nobody]) {
        const parts = { id, date: day, member: ann.id }
        const url = path.replace(/\{(\w+)\}/g, (_, key) => parts[key] ?? '1')
        const reply = await asker.request(method, url, body)
        if (isOfGame) expect([reply.status, reply.body.code], name).toEqual([403, 'deal-secret'])
        else expect(JSON.stringify(reply.body), name).not.toMatch(new RegExp(`${game}|${fork}`))
        refused += Number(isOfGame)
      }
  }
  expect(refused).toBeGreaterThan(150)
  for (const id of [game, fork]) {
    expect(await pageOf(id)).not.toContain('Ann')
    await ok(ben.get(`/games/${id}/record`))
  }
})

test('a socket is turned away too, also where another is already watching', async () => {
  const study = { type: 'study', game, tab: 'tab', doing: 'following' }
  const own = await ann.socket()
  await own.watch(game)
  own.send(study)
  await own.next(({ type }) => type === 'company')
  for (const viewer of [cy, server.nobody])
    expect(await firstHeard(viewer, { type: 'watch', game })).toBe('deal-secret')
  expect(await firstHeard(cy, study)).toBe('deal-secret')
  expect(await firstHeard(ben, { type: 'watch', game })).toBe('game')
  expect(await firstHeard(ben, study)).toBe('company')
  own.ws.close()
})

test('its player cannot pass the cards on by a fork, a takeback, a webhook or an import', async () => {
  const record = await ok(ann.get(`/games/${game}/record`))
  const begun = await ok(cy.post(`/deals/${day}/games`))
  const ways = [
    await ann.post(`/games/${game}/forks`, { move: 0, bots: ['easy'] }),
    await ann.put(`/games/${fork}/webhook`, hook),
    await ann.post('/imports', record),
    await ann.post('/imports', { ...record, moves: [], result: undefined }),
    await cy.post('/imports', await ok(cy.get(`/games/${begun.id}/record`))),
    await di.post('/imports', record),
  ]
  expect(ways.map(({ body }) => body.code)).toEqual(Array(6).fill('deal-not-over'))
  // A refusal would confirm a guess at the first cards.
  const guess = { ...record, deck: record.deck.slice(0, 6), moves: [], result: undefined }
  await ok(di.post('/imports', guess))

  await server.pass(0)
  const { version, legalMoves } = await ok(ann.get(`/games/${fork}`))
  const moved = await ok(ann.post(`/games/${fork}/moves`, { version, move: legalMoves[0] }))
  const next = await ok(ann.post(`/games/${fork}/takeback`, { version: moved.version }))
  expect((await di.get(`/games/${next.id}`)).body.code).toBe('deal-secret')
})

test('once the day is over everywhere, it is a game like any other', async () => {
  await server.pass(dayEnd(day) - server.clock.now() - 60_000)
  expect((await server.nobody.get(`/games/${game}`)).status).toBe(403)
  await server.pass(60_000)
  await ok(di.post('/imports', await ok(server.nobody.get(`/games/${game}/record`))))
  await ok(di.post(`/games/${game}/forks`, { move: 0 }))
  expect(await pageOf(game)).toContain('Ann')
  expect(await firstHeard(server.nobody, { type: 'watch', game })).toBe('game')
})
