import { codeOf, DatabaseAway } from '../../base/db/errors.ts'

/** By the code of the system, TLS, the driver or SQLSTATE. The first that fits counts. */
const CASES: readonly (readonly [code: RegExp, what: string, cure: string])[] = [
  [
    /^ERR_(INVALID_URL|SOCKET_BAD_PORT)$/,
    'The database’s address is not valid',
    'Correct DATABASE_URL.',
  ],
  [/^(ENOTFOUND|EAI_)/, 'The database’s host is not known', 'Correct its name in DATABASE_URL.'],
  [
    /^(CONNECT_TIMEOUT|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH)$/,
    'The database does not answer',
    'Let this computer through its firewall, or correct the host or raise connect_timeout in DATABASE_URL.',
  ],
  [
    /^ERR_TLS_CERT_ALTNAME_INVALID$/,
    'The database’s certificate is for another host',
    'Use its name in DATABASE_URL, or sslmode=verify-ca with sslrootcert.',
  ],
  [
    /^CERT_(HAS_EXPIRED|NOT_YET_VALID|REVOKED)$/,
    'The database’s certificate is not valid now',
    'Renew it, or correct this computer’s clock.',
  ],
  [
    /SELF_SIGNED|^UNABLE_TO_|^CERT_/,
    'The database’s certificate is not trusted',
    'Name its authority’s file in DATABASE_URL, as sslrootcert=FILE.',
  ],
  [
    /^SSL_NOT_SUPPORTED$/,
    'The database has no TLS',
    'Turn it on there, or take sslmode out of DATABASE_URL.',
  ],
  [
    /^(ERR_SSL_|CHANNEL_BINDING|AUTH_|SASL_)/,
    'No secure connection to the database could be agreed',
    'Match the parameters of DATABASE_URL to what it offers.',
  ],
  [
    /^CONNECTION_DESTROYED$/,
    'No database was fit to serve',
    'Check that it runs, and that it matches any target_session_attrs in DATABASE_URL.',
  ],
  [
    /^(E[A-Z]+$|CONNECT)/,
    'The database cannot be reached',
    'Start PostgreSQL, or correct DATABASE_URL.',
  ],
  [/^28P01$/, 'PostgreSQL refuses the password', 'Correct the user and password in DATABASE_URL.'],
  [
    /^28000$/,
    'PostgreSQL does not admit this user',
    'Correct the user or sslmode in DATABASE_URL, or admit it in pg_hba.conf.',
  ],
  [/^3D000$/, 'PostgreSQL has no such database', 'Create it, or correct DATABASE_URL.'],
  [
    /^42501$/,
    'PostgreSQL denies this user a right',
    'Make the user of DATABASE_URL the owner of the database and its schema.',
  ],
  [
    /^25006$/,
    'The database is read-only',
    'Set DATABASE_URL to the primary, or turn default_transaction_read_only off.',
  ],
  [
    /^53300$/,
    'PostgreSQL has no connection to spare',
    'Raise its limit: each server needs up to 12.',
  ],
  [/^57P03$/, 'PostgreSQL is not ready', 'Try again in a moment.'],
  [/^(42704|42602|22023|55P02)$/, 'PostgreSQL refuses a parameter', 'Take it out of DATABASE_URL.'],
  [
    /^08P01$/,
    'The database or its pooler refuses',
    'Correct DATABASE_URL. Behind a pooler, give a setting to the role instead.',
  ],
]

/** One line for what kept the database at `setting` from serving. */
export function explainDatabase(error: Error, setting = 'DATABASE_URL'): string | undefined {
  const away = error instanceof DatabaseAway
  const code = codeOf(error)
  if (!away && !/^(42501|25006)$/.test(code)) return undefined
  const [, what, cure] = CASES.find(([codes]) => codes.test(code)) ?? [
    code,
    'The database cannot serve',
    'Mend that, and try again.',
  ]
  const words = error.message.replace(/\s+/g, ' ').trim()
  return `${what} (${words}). ${cure.replace('DATABASE_URL', setting)}`
}
