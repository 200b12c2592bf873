import { X509Certificate } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { createSecureContext, type ConnectionOptions } from 'node:tls'
import { BadSetting } from '../settings.ts'

/** One way to connect, as the driver takes it. */
export interface Way {
  readonly url: string
  readonly ssl: ConnectionOptions | 'prefer' | false
  readonly connect_timeout: number
}

/** A sleeping database takes seconds to wake. */
const CONNECT_SECONDS = 15
/** Debian's, and PostgreSQL's own. */
const SOCKET_FOLDERS = ['/var/run/postgresql', '/tmp']

/** The driver sends whatever it does not know to the server as a setting, which refuses these. */
const NOT_SETTINGS = [
  // Of libpq: read here, or of no consequence.
  /^(ssl(?!negotiation)\w*|requiressl|hostaddr|gss\w+|krbsrvname|keepalives\w*|tcp_user_timeout)$/,
  /^(fallback_application_name|load_balance_hosts|m(in|ax)_protocol_version)$/,
  // Of other clients, which providers write their addresses for.
  /^(pgbouncer|supa|schema|connection_limit|(pool|socket)_\w+|statement_cache_size|uselibpqcompat)$/,
  // This program sets them itself.
  /^(client_encoding|datestyle|timezone|default_transaction_isolation)$/,
]
/** To drop one of these would connect elsewhere, or less safely, than the address asks. */
const UNSUPPORTED: Readonly<Record<string, string>> = {
  service: 'Write out the service’s host, user and database',
  passfile: 'Name the file in PGPASSFILE',
  sslcrldir: 'Name one file in sslcrl',
  requirepeer: 'Remove it',
  'gssencmode=require': 'Use sslmode=require',
}
const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full']
const OTHER_CLIENTS_MODES: Readonly<Record<string, string>> = {
  false: 'disable',
  'no-verify': 'require',
  true: 'verify-full',
}

/** Reads an address as `psql` does. Where it leaves a choice, the ways are in the order to try. */
export function waysTo(setting: string, address: string): [Way, ...Way[]] {
  const [base = '', ...query] = address.split('?')
  const given = new URLSearchParams(query.join('?'))
  const read: Read = (name) => given.get(name) || process.env[`PG${name.toUpperCase()}`] || ''
  const refuse: Refuse = (fault) => {
    throw new BadSetting(`${setting} ${fault}.`)
  }
  for (const [name, cure] of Object.entries(UNSUPPORTED))
    if ([...given].some(([key, value]) => name === key || name === `${key}=${value}`))
      refuse(`has ${name}, which is not supported. ${cure}`)

  const kept = new URLSearchParams(
    [...given].filter(([name]) => !NOT_SETTINGS.some((names) => names.test(name.toLowerCase()))),
  )
  if (kept.get('target_session_attrs') === 'any') kept.delete('target_session_attrs')
  const schema = given.get('schema') ?? 'public'
  if (schema !== 'public') kept.set('search_path', `"${schema.replaceAll('"', '""')}"`)

  const [named = '', ownPort] =
    base
      .split('/')[2]
      ?.split('@')
      .at(-1)
      ?.split(/:(\d+)$/) ?? []
  const host = given.get('host') || named || read('host')
  const port = given.get('port') || ownPort || read('port') || '5432'
  const connect_timeout = Number(read('connect_timeout') || CONNECT_SECONDS)
  const way = (ssl: Way['ssl'], to = read('hostaddr') || given.get('host')): Way => {
    const all = new URLSearchParams({ ...Object.fromEntries(kept), ...(to && { host: to, port }) })
    return { url: `${base}?${all.toString()}`, ssl, connect_timeout }
  }

  if (/^(\/|%2f)/i.test(host)) return [way(false)]
  const sockets = SOCKET_FOLDERS.filter(
    (folder) => !host && !read('hostaddr') && existsSync(join(folder, `.s.PGSQL.${port}`)),
  )
  const name = host && read('hostaddr') ? { servername: host } : {}
  return [
    ...sockets.map((folder) => way(false, folder)),
    ...encryptions(read, refuse).map((ssl) => way(ssl && { ...ssl, ...name })),
  ] as [Way, ...Way[]]
}

/** A parameter of the address, or else its variable, such as `PGSSLMODE`. */
type Read = (name: string) => string
type Refuse = (fault: string) => never

function encryptions(read: Read, refuse: Refuse): (ConnectionOptions | false)[] {
  const root = read('sslrootcert')
  const demanded = root || read('sslcert') || read('requiressl') === '1'
  const asked =
    root === 'system' || read('sslaccept') === 'strict'
      ? 'verify-full'
      : read('sslmode') || read('ssl') || (demanded ? 'require' : 'prefer')
  const mode = OTHER_CLIENTS_MODES[asked] ?? asked
  if (!MODES.includes(mode)) refuse(`has an unknown sslmode. Set it to one of ${MODES.join(', ')}`)
  if (mode === 'disable') return [false]

  const verifies = mode.startsWith('verify') || root !== ''
  const file = (name: string, usual?: string): Buffer | undefined => {
    const path = read(name) || (usual && [join(libpqFolder(), usual)].find(existsSync))
    try {
      return path ? readFileSync(path) : undefined
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      return refuse(
        `needs ${path} as its ${name}, which cannot be read (${code}). Check its name and its owner`,
      )
    }
  }
  const ca = verifies && root !== 'system' ? file('sslrootcert', 'root.crt') : undefined
  const tls = {
    ca,
    crl: file('sslcrl'),
    cert: file('sslcert', 'postgresql.crt'),
    key: file('sslkey', 'postgresql.key'),
    passphrase: read('sslpassword') || undefined,
    minVersion: read('ssl_min_protocol_version') || undefined,
    maxVersion: read('ssl_max_protocol_version') || undefined,
  } as ConnectionOptions
  try {
    // Node.js would pass over an authority that it cannot read.
    if (ca) new X509Certificate(ca)
    createSecureContext(tls)
  } catch (error) {
    refuse(
      `names a certificate or key that cannot be used (${(error as Error).message}). Give PEM files, and sslpassword for an encrypted key`,
    )
  }
  // Anyone can get a certificate from a public authority, so there the name is always checked.
  const anyName = ca && mode !== 'verify-full' && { checkServerIdentity: () => undefined }
  const ssl = { ...tls, rejectUnauthorized: verifies, ...anyName }
  return mode === 'allow' ? [false, ssl] : mode === 'prefer' ? [ssl, false] : [ssl]
}

function libpqFolder(): string {
  const { APPDATA } = process.env
  return APPDATA ? join(APPDATA, 'postgresql') : join(homedir(), '.postgresql')
}
