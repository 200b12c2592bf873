import { expect, test } from 'vitest'
import { readSettings } from '../../src/base/settings.ts'

test('the defaults, which an empty variable leaves alone', () => {
  expect(readSettings({ PORT: '', DATABASE_URL: '' })).toMatchObject({
    HOST: '127.0.0.1',
    PORT: 3000,
    OUTBOUND_ALLOW: [],
    NOTIFY_DELAY_SECONDS: 60,
    RATE_LIMIT: 'on',
    SIGN_UP: 'open',
    METRICS_HOST: '127.0.0.1',
  })
  expect(Object.keys(readSettings({}))).not.toEqual(
    expect.arrayContaining([expect.stringMatching(/TRUST_PROXY|METRICS_PORT|_URL/)]),
  )
})

test('a list may have spaces and capitals', () => {
  const { TRUST_PROXY } = readSettings({ TRUST_PROXY: 'Loopback, 10.0.0.0/8 ,fd00::1,' })
  expect(TRUST_PROXY).toEqual(['loopback', '10.0.0.0/8', 'fd00::1'])
})

test.each([
  ['PORT', '65536'],
  ['PORT', '-1'],
  ['PUBLIC_URL', 'play.example.org'],
  ['PUBLIC_URL', 'https://example.org/nobunaga'],
  ['DATABASE_URL', 'mysql://me:hunter2@db/x'],
  ['DATABASE_URL', 'postgres://me:hunter2/x@db/x'],
  ['DATABASE_LISTEN_URL', 'postgres://me:1/hunter2@db/x'],
  ['SMTP_URL', 'me:hunter2@mail'],
  ['OUTBOUND_ALLOW', 'example.org'],
  ['TRUST_PROXY', 'true'],
  ['TRUST_PROXY', '0.0.0.0/0'],
  ['RATE_LIMIT', 'false'],
  ['SIGN_UP', 'no'],
])('%s=%s is refused, without repeating it', (name, value) => {
  const read = () => readSettings({ [name]: value })
  expect(read).toThrow(
    new RegExp(`^${name} is not valid\\. Set it to (?!.*(hunter2|Invalid)).+\\.$`),
  )
})

test.each([
  'postgres://me:a%2Fb@db:5432/x?sslmode=require',
  'postgresql://me@one:5432,[::1]:5433/x',
  'postgres:///x?host=/run/postgresql',
  'postgres://db',
  'postgres://db:5432?user=me@db',
])('%s is a database’s address', (DATABASE_URL) => {
  expect(readSettings({ DATABASE_URL })).toMatchObject({ DATABASE_URL })
})

test('a password may hold a bare ? or #, as in psql', () => {
  const { DATABASE_URL } = readSettings({ DATABASE_URL: 'postgres://me:1a?b#@db/x?ssl=true' })
  expect(DATABASE_URL).toBe('postgres://me:1a%3Fb%23@db/x?ssl=true')
})

test('mail needs both of its settings', () => {
  expect(() => readSettings({ MAIL_FROM: 'a@example.org' })).toThrow('Set both, or neither')
})
