import { get } from 'node:http'
import { expect, test, vi } from 'vitest'
import { ok } from '../../support/client.ts'
import { useServer } from '../../support/server.ts'

const server = useServer()
const page = (path: string, headers = {}) => fetch(server.url + path, { headers })

/** `fetch` would tidy the path first. */
const statusOf = (path: string) =>
  new Promise((resolve) =>
    get({ host: '127.0.0.1', port: server.address.port, path }, (reply) =>
      resolve(reply.resume().statusCode),
    ),
  )

test.each(['/', '/games/1', '/sw.js'])('%s has a strict policy', async (path) => {
  const { headers } = await page(path)
  const policy = headers.get('content-security-policy')!.split(';')
  expect(policy).toEqual(expect.arrayContaining(["default-src 'none'", "frame-ancestors 'none'"]))
  for (const directive of policy) expect(directive).toMatch(/^[\w-]+ '(self|none)'$/)
  expect(headers.get('x-content-type-options')).toBe('nosniff')
  expect(headers.get('referrer-policy')).toBe('same-origin')
  // It would shut out a server on a home network.
  expect(headers.get('strict-transport-security')).toBeNull()
})

test('the page has no inline script or style, which the policy would block', async () => {
  expect(await (await page('/')).text()).not.toMatch(/<script(?![^>]* src=)|<style| style=| on\w+=/)
})

test('an asset is compressed and cached for good, and the page and the API are not', async () => {
  const front = await page('/')
  expect(front.headers.get('cache-control')).toBe('no-cache')
  const script = /\/assets\/[^"]+\.js/.exec(await front.text())![0]
  const { headers } = await page(script, { 'accept-encoding': 'br' })
  expect(headers.get('content-encoding')).toBe('br')
  expect(headers.get('cache-control')).toBe('public, max-age=31536000, immutable')
  expect((await page('/api/site')).headers.get('cache-control')).toBe('no-store')
})

/** The addresses that a page has the browser ask for at once. */
async function preloads(path: string, headers = {}) {
  const html = await (await page(path, headers)).text()
  return [...html.matchAll(/<link rel="\w*preload"[^>]* href="([^"]+)"/g)].map((link) => link[1]!)
}
const isRead = (address: string) => address.startsWith('/api/')
const SIGNED_IN = { cookie: 'nobunaga=a' }

test('a page names its code, its texts in the browser’s language, and a player’s first reads', async () => {
  const named = await preloads('/games/1?move=3', {
    ...SIGNED_IN,
    'accept-language': 'de,ja;q=0.8',
  })
  expect(named.join()).toMatch(/\/GamePage-.*\/texts-ja-/)
  expect(named.join()).not.toContain('/texts-en-')
  expect(named.filter(isRead)).toEqual([
    '/api/games/1',
    '/api/games/1/record',
    '/api/games/1/seen',
    '/api/me',
    '/api/site',
  ])
  expect((await page('/games/1', SIGNED_IN)).headers.get('cache-control')).toBe('private, no-cache')
})

test.each([
  ['a visitor', '/games/1', {}, ['/api/me', '/api/site']],
  ['an address that is no id', '/games/%22%3E..%2Fme', SIGNED_IN, ['/api/me', '/api/site']],
  ['the page that the service worker keeps', '/index.html', SIGNED_IN, []],
])('no game is read ahead for %s', async (_, path, headers, reads) => {
  expect((await preloads(path, headers)).filter(isRead)).toEqual(reads)
})

test.each([
  '/assets/gone.js',
  '/assets/',
  '/assets/../../package.json',
  '/assets/..%2f..%2fpackage.json',
  '/assets/%00.js',
  `/assets/${'a'.repeat(300)}.js`,
  '/api',
  '/api/nothing',
  '/%ff',
])('%s is refused', async (path) => {
  expect([400, 404]).toContain(await statusOf(path))
})

test('a name stays text in a link’s preview', async () => {
  const host = await server.signUp('"><script>$&')
  const { id } = await ok(host.post('/games', { seats: 2 }))
  expect(await (await page(`/games/${id}`)).text()).toContain('&quot;&gt;&lt;script&gt;$&amp;')
})

test('no token, invite or password reaches the log, even from a request that fails', async () => {
  const host = await server.signUp()
  const { id, invite } = await ok(host.post('/games', { seats: 2 }))
  await page(`/games/${id}?invite=${invite}`, { cookie: `nobunaga=${host.token}` })
  ;(await host.socket()).ws.close()

  const cause = new Error(`smtp://me:hunter2@mail.example.org and https://chat.example.org/hunter2`)
  const failure = Object.assign(new Error(`near ${host.token}`, { cause }), {
    parameters: [invite],
  })
  vi.spyOn(server.games, 'execute').mockRejectedValueOnce(failure)
  const reply = await host.post(`/games/${id}/join?invite=${invite}`, { invite })
  expect(reply.body).toMatchObject({ status: 500, code: 'internal-error' })

  const logged = server.logged.splice(0)
  expect(logged.find((line) => line.level === 50)).toMatchObject({
    req: { method: 'POST', route: '/api/games/:id/join' },
    err: { cause: { message: 'smtp://mail.example.org and https://chat.example.org' } },
  })
  for (const secret of [host.token, invite, id, 'hunter2'])
    expect(JSON.stringify([logged, reply.body])).not.toContain(secret)
})
