import { readFile } from 'node:fs/promises'
import { preferredLanguage } from '@nobunaga/words'
import type { FastifyRequest } from 'fastify'
import { escapeHtml } from '../../base/http/page.ts'
import { COOKIE } from '../../people/accounts/guard.ts'

/** What one of the app's routes needs in order to open. The app's build lists them, in the order to try. */
export interface Opening {
  readonly pattern: string
  /** The names of the pattern's groups. */
  readonly params: readonly string[]
  readonly files: readonly string[]
  readonly texts: Readonly<Partial<Record<string, readonly string[]>>>
  /** Routes of the API, for someone who is signed in. */
  readonly reads: readonly string[]
}

/** Every page asks who is there, and where. */
const SESSION = ['GET /me', 'GET /site']

export async function readOpenings(web: URL): Promise<Opening[]> {
  return JSON.parse(await readFile(new URL('openings.json', web), 'utf8')) as Opening[]
}

/** Has the browser ask at once for the code, texts and data of a page. It gets addresses, and no data. */
export function withPreloads(
  page: string,
  openings: readonly Opening[],
  { url, headers, cookies }: FastifyRequest,
): string {
  const [path = ''] = url.split('?')
  const opening = openings.find(({ pattern }) => new RegExp(pattern).test(path))
  if (!opening) return page

  const tags = (headers['accept-language'] ?? '').split(/[,; ]+/)
  const texts = opening.texts[preferredLanguage(tags)] ?? []
  const reads = [...(cookies[COOKIE] ? readsAt(path, opening) : []), ...SESSION]
  const links = [...opening.files, ...texts, ...reads.map((read) => read.replace('GET ', '/api'))]
  // Ahead of the page's own script, so that the largest file gets the connection that is open.
  return page.replace('<script', () => `${links.map(linkTo).join('\n    ')}\n    <script`)
}

function readsAt(path: string, { pattern, params, reads }: Opening): string[] {
  const values = new RegExp(pattern).exec(path)?.slice(1) ?? []
  // Anything but an id could lead the request to another route.
  if (!values.every((value) => /^[\w-]+$/.test(value))) return []
  return reads.map((read) =>
    read.replace(/:(\w+)/g, (_, name: string) => values[params.indexOf(name)] ?? ''),
  )
}

function linkTo(address: string): string {
  const kind = address.endsWith('.css') ? 'style' : 'fetch'
  const relation = address.endsWith('.js') ? 'rel="modulepreload"' : `rel="preload" as="${kind}"`
  return `<link ${relation} crossorigin href="${escapeHtml(address)}">`
}
