import { join } from 'node:path'
import envPaths from 'env-paths'
import { z } from 'zod'

export class BadSetting extends Error {}

const FOLDERS = envPaths('nobunaga', { suffix: '' })

const url = (protocol: RegExp, example: string): z.ZodURL =>
  z.url({ protocol, error: `an address such as ${example}` })
const whole = (max: number, min = 0): z.ZodType<number, string> => {
  const error = `a whole number from ${min} to ${max}`
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number().min(min, error).max(max, error))
}
const oneOf = <const T extends string>(...values: [T, ...T[]]): z.ZodType<T, T> =>
  z.enum(values, `one of ${values.join(', ')}`)
const listOf = (fits: (item: string) => boolean, items: string): z.ZodType<string[], string> =>
  z
    .string()
    .transform((list) => list.split(',').flatMap((item) => item.trim().toLowerCase() || []))
    .refine((list) => list.every(fits), `${items}, with commas between`)

const Proxy = z.union([
  z.enum(['loopback', 'uniquelocal']),
  z.ipv4(),
  z.ipv6(),
  z.cidrv4(),
  z.cidrv6(),
])
// A range of /0 would let every client name its own address.
const isProxy = (item: string): boolean => Proxy.safeParse(item).success && !item.endsWith('/0')

const postgresUrl = z
  .string()
  .regex(/^postgres(ql)?:\/\//, 'an address such as postgres://user:password@host/nobunaga')
  .transform(encodePassword)
  .refine(
    isUnambiguous,
    'an address in which the password’s special characters are percent-encoded',
  )

/** `psql` takes a bare ? or # in a password, where the driver would end the host. */
function encodePassword(address: string): string {
  return address.replace(
    /^(\w+:\/\/[^/?@:]*:)(?![^/@?]*\?\w+=)([^/@]*)@/,
    (_, user: string, password: string) =>
      `${user}${password.replace(/[?#]/g, encodeURIComponent)}@`,
  )
}

/** The driver would take part of a password with a bare / for a host's name, and report it. */
function isUnambiguous(address: string): boolean {
  const [, , authority = '', ...path] = (address.split('?')[0] ?? '').split('/')
  const hosts = authority.slice(authority.lastIndexOf('@') + 1).split(',')
  return (
    !address.includes('#') &&
    !path.join().includes('@') &&
    hosts.every((host) => /^(\[[\w:.%]+\]|[^:[]*)(:\d*)?$/.test(host))
  )
}

/** Each error completes the sentence "Set it to …". */
const Environment = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: whole(65535).default(3000),
  DATABASE_URL: postgresUrl.optional(),
  DATABASE_LISTEN_URL: postgresUrl.optional(),
  DATA_DIR: z.string().default(FOLDERS.data),
  // Not in DATA_DIR, which is lost or replaced with the embedded database.
  ACCOUNT_LOG: z.string().default(join(FOLDERS.log, 'accounts.log')),
  PUBLIC_URL: url(/^https?$/, 'https://play.example.org')
    .pipe(z.string().refine((text) => new URL(text).pathname === '/', 'an address without a path'))
    .transform((text) => new URL(text).origin)
    .optional(),
  SMTP_URL: url(/^smtps?$/, 'smtps://user:password@mail.example.org').optional(),
  MAIL_FROM: z.string().includes('@', 'an e-mail address').optional(),
  OUTBOUND_ALLOW: listOf((pair) => /^[^\s/]+:\d{1,5}$/.test(pair), 'host:port pairs').default([]),
  NOTIFY_DELAY_SECONDS: whole(86_400).default(60),
  REVIEW_EFFORT: whole(1000, 1).default(100),
  RATE_LIMIT: oneOf('on', 'off').default('on'),
  TRUST_PROXY: listOf(
    isProxy,
    'your proxies’ addresses, ranges such as 10.0.0.0/8, or loopback',
  ).optional(),
  SIGN_UP: oneOf('open', 'invitation', 'closed').default('open'),
  METRICS_HOST: z.string().default('127.0.0.1'),
  METRICS_PORT: whole(65535).optional(),
  LOG_LEVEL: oneOf('debug', 'info', 'warn', 'error', 'silent').default('info'),
})

export const SETTING_NAMES = Object.keys(Environment.shape)

export type Settings = Readonly<z.output<typeof Environment>>

/** An empty variable counts as unset. No error repeats a value, which may hold a password. */
export function readSettings(env: Readonly<Partial<Record<string, string>>>): Settings {
  const given = Object.entries(env).filter(([, value]) => value !== '')
  const { data, error } = Environment.safeParse(Object.fromEntries(given))
  if (error) {
    const [issue] = error.issues
    throw new BadSetting(`${String(issue?.path[0])} is not valid. Set it to ${issue?.message}.`)
  }
  if (!data.SMTP_URL !== !data.MAIL_FROM)
    throw new BadSetting('E-mail needs both SMTP_URL and MAIL_FROM. Set both, or neither.')
  return data
}
