import { createECDH } from 'node:crypto'
import { STANDARD_CARDS } from '@nobunaga/engine'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { ok, type Client } from '../../support/client.ts'
import { todayAt } from '../../support/deal.ts'
import { startMailbox } from '../../support/mailbox.ts'
import { operationsOf } from '../../support/operations.ts'
import { startReceiver } from '../../support/receiver.ts'
import { useServer } from '../../support/server.ts'

const mailbox = await startMailbox()
const receiver = await startReceiver()
const server = useServer({ ...mailbox.env, OUTBOUND_ALLOW: receiver.host })
afterAll(async () => {
  receiver.stop()
  await mailbox.stop()
})

type Stage = 'open' | 'running' | 'finished'
type Statuses = [nobody: number, stranger: number, fellow: number]
type Expectation = [Statuses, { at?: Stage; body?: (scene: any) => unknown }?]

const all = (status: number): Statuses => [status, status, status]
const signedIn = (status: number): Statuses => [401, status, status]
const seated = (status: number): Statuses => [401, 403, status]
const body = (value: unknown) => ({ body: () => value })
const hook = () => ({ url: receiver.open().url })
const credential = {
  id: 'A',
  response: { clientDataJSON: '', attestationObject: '', authenticatorData: '', signature: '' },
}
const keys = { p256dh: createECDH('prime256v1').generateKeys('base64url'), auth: 'A'.repeat(22) }

/**
 * The owner has opened a table, at which the fellow sits too, and a group with both in it.
 * Every id in a path is that of something of the owner's, or of the table's. The game is
 * running, unless `at` says otherwise.
 */
const EXPECTED: Record<string, Expectation> = {
  'GET /health': [all(200)],
  'GET /site': [all(200)],
  'GET /outages': [signedIn(200)],
  'GET /openapi.json': [all(200)],
  'GET /socket': [all(400)],
  'GET /lobby': [all(200)],
  'POST /lobby/matches': [signedIn(200), body({ speed: 'days' })],
  'GET /sample': [all(200)],

  'POST /users': [all(201), body({ name: 'New' })],
  'POST /sign-ins': [all(403), body({ secret: 'A'.repeat(43) })],
  'POST /sign-ins/preview': [all(403), body({ secret: 'A'.repeat(43) })],
  'POST /sign-in-mails': [all(202), body({ email: 'someone@example.org' })],
  'POST /email-confirmations': [all(404), body({ token: 'guessed' })],
  'POST /email-confirmations/preview': [all(404), body({ token: 'guessed' })],
  'GET /unsubscribe/{token}': [all(302)],
  'POST /unsubscribe/{token}': [all(404)],

  'GET /me': [all(200)],
  'PATCH /me': [signedIn(200), body({ name: 'Renamed' })],
  'DELETE /me': [signedIn(204)],
  'GET /me/export': [signedIn(200)],
  'GET /me/sign-ins': [signedIn(200)],
  'DELETE /me/sign-ins/{id}': [signedIn(404)],
  'POST /me/sign-in-link': [signedIn(201)],
  'POST /me/tokens': [signedIn(201), body({ name: 'Program' })],
  'GET /me/recovery-link': [signedIn(200)],
  'POST /me/recovery-link': [signedIn(201)],
  'DELETE /me/recovery-link': [signedIn(204)],
  'GET /me/portrait': [signedIn(200)],
  'PUT /me/portrait': [signedIn(200), body({ portrait: 'fox' })],
  'GET /me/card-values': [signedIn(200)],
  'PUT /me/card-values': [signedIn(200), body({ cards: STANDARD_CARDS, used: true })],
  'GET /me/passkeys': [signedIn(200)],
  'PUT /me/passkey-offer': [signedIn(204)],
  'DELETE /me/passkeys/{id}': [signedIn(404)],
  // This server's address cannot have passkeys.
  'POST /me/passkeys/options': [signedIn(409)],
  'POST /me/passkeys': [signedIn(409), body(credential)],
  'POST /sign-ins/passkey/options': [all(409)],
  'POST /sign-ins/passkey': [all(409), body(credential)],

  'GET /me/games': [signedIn(200)],
  'GET /me/removals': [signedIn(200)],
  'GET /me/cancellations': [signedIn(200)],
  'GET /me/history': [signedIn(200)],
  'GET /me/imports': [signedIn(200)],
  'GET /me/fellows': [signedIn(200)],
  'GET /me/contacts': [signedIn(200)],
  'GET /me/invitations': [signedIn(200)],
  'GET /me/blocks': [signedIn(200)],
  'PUT /me/blocks/{player}': [signedIn(200)],
  'DELETE /me/blocks/{player}': [signedIn(200)],
  'GET /me/moderation': [signedIn(200)],
  'GET /games/{id}/people': [signedIn(200)],
  'POST /reports': [seated(201), { body: ({ player, id }) => ({ player, game: id, message: 1 }) }],
  'GET /reports': [signedIn(403)],
  'POST /reports/{id}/acts': [signedIn(403), body({ act: 'close' })],
  'GET /moderation-log': [signedIn(403)],
  'GET /me/claims': [signedIn(200)],
  'GET /me/unread': [signedIn(200)],
  'GET /me/away': [signedIn(200)],
  'PUT /me/away': [signedIn(200), body({ until: new Date(Date.now() + 86_400_000) })],
  'DELETE /me/away': [signedIn(200)],
  'GET /me/quiet-hours': [signedIn(200)],
  'PUT /me/quiet-hours': [signedIn(200), body({ timeZone: 'UTC', from: '23:00', to: '07:00' })],
  'DELETE /me/quiet-hours': [signedIn(200)],
  'GET /me/notices': [signedIn(200)],
  'PATCH /me/notices': [signedIn(200), body({ asked: true })],
  'PUT /me/email': [signedIn(200), body({ email: 'someone@example.org' })],
  'PUT /me/push': [signedIn(200), { body: () => ({ endpoint: hook().url, keys }) }],
  'PUT /me/webhook': [signedIn(200), { body: hook }],
  'POST /me/channels/{channel}/test': [signedIn(404)],
  'DELETE /me/channels/{channel}': [signedIn(404)],

  'POST /games': [signedIn(201), body({ seats: 2 })],
  'POST /imports': [signedIn(201), { body: ({ record }) => record }],
  'POST /games/{id}/join': [seated(200), { at: 'open', ...body({ invite: 'guessed' }) }],
  'POST /games/{id}/seats': [seated(200), { at: 'open', ...body({ name: 'Guest' }) }],
  'POST /games/{id}/bots': [seated(200), { at: 'open', ...body({ level: 'easy' }) }],
  'PUT /games/{id}/seats/{seat}': [seated(409), { at: 'open', ...body({ to: 0 }) }],
  'DELETE /games/{id}/seats/{seat}': [seated(403), { at: 'open' }],
  'POST /games/{id}/start': [seated(403), { at: 'open' }],
  'POST /games/{id}/codes': [seated(201), { at: 'open' }],
  'POST /codes/preview': [all(403), body({ code: 'AAA-AAA-AAA' })],
  'POST /codes/join': [signedIn(403), body({ code: 'AAA-AAA-AAA' })],
  'PUT /games/{id}/listing': [seated(403), { at: 'open' }],
  'DELETE /games/{id}/listing': [seated(403), { at: 'open' }],
  'POST /games/{id}/cancel': [seated(403), { at: 'open' }],
  'DELETE /games/{id}/cancel': [seated(200)],
  'POST /games/{id}/stand-in': [seated(409), { body: ({ seat }) => ({ seat }) }],
  'POST /games/{id}/return': [seated(200)],
  'POST /games/{id}/invitations': [seated(200), { at: 'open', ...body({ invited: [] }) }],
  'DELETE /games/{id}/invitations/{n}': [seated(403), { at: 'open' }],
  'GET /games/{id}/invitation': [signedIn(200), { at: 'open' }],
  'DELETE /games/{id}/invitation': [signedIn(200), { at: 'open' }],
  'POST /games/{id}/rematch': [seated(200), { at: 'finished' }],

  'GET /games/{id}': [all(200), { at: 'open' }],
  'GET /games/{id}/positions/{n}': [all(200)],
  'GET /games/{id}/record': [all(200)],
  'GET /games/{id}/picture': [all(404)],
  'GET /games/{id}/signals': [all(200)],
  'GET /games/{id}/review': [all(409)],
  'POST /games/{id}/review': [seated(409)],
  'GET /games/{id}/mistakes': [seated(409)],
  'POST /games/{id}/mistakes/{n}/answers': [signedIn(404), body({ move: null })],
  'GET /me/mistakes': [signedIn(200)],
  'GET /me/performance': [signedIn(200)],
  'POST /games/{id}/forks': [signedIn(409), body({ move: 0, seat: 0 })],
  'PUT /games/{id}/my-seat': [signedIn(409), body({ seat: 0 })],
  'DELETE /games/{id}/my-seat': [signedIn(409)],
  'POST /games/{id}/moves': [seated(422), { body: ({ ownersMove }) => ownersMove }],
  'POST /games/{id}/hints': [seated(403)],
  'GET /games/{id}/choices': [seated(200)],
  'PUT /games/{id}/choices': [seated(409), body({ version: 0, moves: [] })],
  'DELETE /games/{id}/choices': [seated(200)],
  'PUT /games/{id}/shown-choices': [seated(409), body({ version: 0 })],
  'DELETE /games/{id}/shown-choices': [seated(200)],
  'PUT /games/{id}/signals': [seated(409), body({ version: 0, signals: [] })],
  'GET /games/{id}/seen': [seated(200)],
  'PUT /games/{id}/seen': [seated(204), body({ moveCount: 0 })],

  'POST /groups': [signedIn(201), body({ name: 'Friends' })],
  'POST /groups/{id}/preview': [all(403), body({ invite: 'guessed' })],
  'POST /groups/{id}/join': [seated(200), body({ invite: 'guessed' })],
  'GET /groups/{id}': [seated(200)],
  'PATCH /groups/{id}': [seated(403), body({ name: 'Renamed' })],
  'POST /groups/{id}/invite': [seated(403)],
  'PATCH /groups/{id}/members/{member}': [seated(403), body({ role: 'member' })],
  'DELETE /groups/{id}/members/{member}': [seated(403)],
  'GET /me/groups': [signedIn(200)],
  'GET /me/seasons': [signedIn(200)],
  'GET /groups/{id}/games': [seated(200)],
  'GET /groups/{id}/chat': [seated(200)],
  'POST /groups/{id}/chat': [seated(201), body({ text: 'Hello' })],
  'DELETE /groups/{id}/chat/{n}': [seated(403)],
  'PUT /groups/{id}/chat/read': [seated(204), body({ number: 1 })],
  'GET /groups/{id}/webhook': [seated(200)],
  'PUT /groups/{id}/webhook': [seated(403), { body: hook }],
  'POST /groups/{id}/webhook/test': [seated(403)],
  'DELETE /groups/{id}/webhook': [seated(403)],

  'POST /groups/{id}/seasons': [seated(403), body({ games: 1 })],
  'GET /groups/{id}/seasons': [seated(200)],
  'GET /groups/{id}/seasons/{season}': [seated(404)],
  'POST /groups/{id}/seasons/{season}/end': [seated(403)],
  'PUT /groups/{id}/seasons/{season}/public': [seated(403)],
  'DELETE /groups/{id}/seasons/{season}/public': [seated(403)],
  'PUT /groups/{id}/seasons/{season}/appearance': [seated(404), body({ shown: true })],
  'GET /groups/{id}/publicity': [seated(200)],
  'POST /groups/{id}/requests/{player}/approval': [seated(403)],
  'DELETE /groups/{id}/requests/{player}': [seated(403)],
  'GET /clubs/{season}': [all(404)],
  'PUT /clubs/{season}/request': [signedIn(404)],
  'DELETE /clubs/{season}/request': [signedIn(404)],
  'PUT /groups/{id}/sit-out': [seated(204)],
  'DELETE /groups/{id}/sit-out': [seated(204)],
  'GET /groups/{id}/members/{member}/ratings': [seated(200)],
  'GET /groups/{id}/members/{member}/head-to-head': [seated(200)],
  'GET /groups/{id}/best': [seated(200)],
  'GET /groups/{id}/puzzle': [seated(200)],

  'GET /ladder': [all(200)],
  'GET /programs': [all(200)],
  'PUT /me/program': [signedIn(204)],
  'POST /me/trials': [signedIn(403)],
  'GET /me/ladder': [signedIn(200)],
  'POST /me/ladder/games': [signedIn(201), body({})],
  'POST /games/{id}/takeback': [seated(403), body({ version: 0 })],
  'POST /deals/{date}/games': [signedIn(201)],
  'GET /deals/{date}': [signedIn(200)],
  'GET /games/{id}/others': [all(409)],
  'POST /games/{id}/challenges/{seat}/games': [signedIn(409)],
  'GET /games/{id}/challenges/{seat}': [signedIn(409)],
  'GET /me/deal': [signedIn(200)],
  'GET /puzzles': [all(200)],
  'GET /puzzles/index': [all(200)],
  'GET /puzzles/{id}': [all(404)],
  'POST /puzzles/{id}/answers': [all(404), body({ move: { type: 'take-leader' } })],
  'POST /me/puzzles': [signedIn(200), body({ results: [] })],
  'GET /me/puzzles': [signedIn(200)],

  'GET /games/{id}/claims': [signedIn(200)],
  'POST /games/{id}/claims': [seated(403), { body: ({ seat }) => ({ seat, invite: 'guessed' }) }],
  'POST /games/{id}/claims/{claim}/approval': [seated(200)],
  'DELETE /games/{id}/claims/{claim}': [seated(204)],

  'GET /games/{id}/chat': [seated(200)],
  'POST /games/{id}/chat': [seated(201), body({ text: 'Hello' })],
  'PUT /games/{id}/chat/read': [seated(204), body({ number: 1 })],
  'GET /games/{id}/note': [seated(200)],
  'PUT /games/{id}/note': [seated(200), body({ text: 'Mine' })],
  'GET /games/{id}/notices': [seated(200)],
  'PUT /games/{id}/webhook': [seated(200), { body: hook }],
  'POST /games/{id}/webhook/test': [seated(200)],
  'DELETE /games/{id}/webhook': [seated(204)],
}

async function setScene(stage: Stage) {
  const logFrom = server.logged.length
  const names = ['Owner', 'Fellow', 'Stranger', 'Claimant']
  const [owner, fellow, stranger, claimant] = (await Promise.all(
    names.map(server.signUp),
  )) as Client[]
  let id: string
  if (stage === 'open') {
    const table = await ok(owner!.post('/games', { seats: 5 }))
    id = (await ok(fellow!.post(`/games/${table.id}/join`, { invite: table.invite }))).id
  } else {
    const game = await server.startGame([owner!, fellow!])
    await game.playUntil(({ turn }) => stage === 'running' && game.players[turn] === owner)
    id = game.id
  }

  const path = `/games/${id}`
  const { you: seat, invite, version, legalMoves } = await ok(owner!.get(path))
  const own = hook()
  const tables = hook()
  const chat = 'said at the table'
  const note = 'noted in private'
  const email = 'owner@example.org'
  const running = stage === 'running'
  await ok(owner!.post(`${path}/chat`, { text: chat }))
  await ok(owner!.put(`${path}/note`, { text: note }))
  await ok(owner!.put(`${path}/webhook`, tables))
  await ok(owner!.put('/me/email', { email }))
  const group = await ok(owner!.post('/groups', { name: 'Private circle' }))
  await ok(fellow!.post(`/groups/${group.id}/join`, { invite: group.invite }))
  await ok(owner!.post(`/groups/${group.id}/chat`, { text: chat }))
  await ok(owner!.put(`/groups/${group.id}/webhook`, tables))

  const ownersAlone = [note, email, `${own.url}"`, `${tables.url}"`, owner!.token]
  return {
    ...{ id, seat, n: 0, token: 'guessed', ownersMove: { version, move: legalMoves[0] } },
    logFrom,
    player: owner!.id,
    date: todayAt(server),
    ...{ group: group.id, member: owner!.id, season: group.id },
    record: running && (await ok(owner!.get(`${path}/record`))),
    claim: running && (await ok(claimant!.post(`${path}/claims`, { seat, invite }))).id,
    channel: (await ok(owner!.put('/me/webhook', own))).id,
    signIn: (await ok(owner!.get('/me/sign-ins'))).signIns[0].id,
    askers: [server.nobody, stranger!, fellow!],
    hiddenFrom: (asker: Client) => [
      ...ownersAlone,
      ...(asker === fellow ? [] : [invite, chat, 'Claimant', group.invite, group.name]),
    ],
  }
}

let operations: any[]
beforeAll(
  async () => void (operations = operationsOf(await ok(server.nobody.get('/openapi.json')))),
)

test('every route of the OpenAPI document has an expectation, and says if it needs a sign-in', () => {
  const documented = operations.map(({ name, security }) => [name, security !== undefined])
  const expected = Object.entries(EXPECTED).map(([name, [[nobody]]]) => [name, nobody === 401])
  expect(Object.fromEntries(documented)).toEqual(Object.fromEntries(expected))
})

/** A scene is set anew only once a request may have changed it. */
const unchanged = new Map<Stage, Awaited<ReturnType<typeof setScene>>>()

test.each(Object.entries(EXPECTED))(
  '%s',
  async (name, [statuses, { at = 'running', body } = {}]) => {
    const scene = unchanged.get(at) ?? (await setScene(at))
    const [method, pattern] = name.split(' ') as [string, string]
    const ids: any = { ...scene, ...(pattern.startsWith('/me/sign-ins') && { id: scene.signIn }) }
    if (pattern.startsWith('/groups/')) ids.id = scene.group
    const path = pattern.replace(/\{(\w+)\}/g, (_, key) => ids[key])

    const got = []
    for (const asker of scene.askers) {
      const reply = await asker.request(method, path, body?.(scene))
      got.push(reply.status)
      for (const secret of scene.hiddenFrom(asker))
        expect(JSON.stringify(reply.body)).not.toContain(secret)
    }
    if (method === 'GET' || got.every((status) => status >= 400)) unchanged.set(at, scene)
    else unchanged.delete(at)
    expect(got).toEqual(statuses)

    const logged = JSON.stringify(server.logged.slice(scene.logFrom))
    for (const secret of [...scene.hiddenFrom(server.nobody), scene.askers[2]!.token])
      expect(logged).not.toContain(secret)
  },
)
