// The server and the service worker both send the app's page. The app itself must not import this.

/** What one of the app's routes needs in order to open. The build lists them in `openings.json`. */
export interface Opening {
  readonly pattern: string
  /** The names of the pattern's groups. */
  readonly params: readonly string[]
  readonly files: readonly string[]
  /** By language. */
  readonly texts: Readonly<Partial<Record<string, readonly string[]>>>
  /** Routes of the API, with their queries. */
  readonly reads: readonly string[]
}

export interface Visit {
  readonly path: string
  readonly language?: string
  /** Most reads would be refused. */
  readonly signedOut?: boolean
}

/** Every page asks who is there, and where. */
const SESSION = ['GET /me', 'GET /site']

/** Has the browser ask at once for a page's code, texts and data. The page gets only their addresses. */
export function withPreloads(page: string, openings: readonly Opening[], visit: Visit): string {
  const opening = openings.find(({ pattern }) => new RegExp(pattern).test(visit.path))
  if (!opening) return page
  const texts = opening.texts[visit.language ?? ''] ?? []
  const reads = [...(visit.signedOut ? [] : readsAt(visit.path, opening)), ...SESSION]
  const links = [...opening.files, ...texts, ...reads.map((read) => read.replace('GET ', '/api'))]
  // Ahead of the page's own script, so that the largest file gets the connection that is open.
  return page.replace('<script', () => `${links.map(linkTo).join('\n    ')}\n    <script`)
}

function readsAt(path: string, { pattern, params, reads }: Opening): string[] {
  const values = new RegExp(pattern).exec(path)?.slice(1) ?? []
  // Anything but an id could break out of the tag, or lead the request to another route.
  if (!values.every((value) => /^[\w-]+$/.test(value))) return []
  return reads.map((read) =>
    read.replace(/:(\w+)/g, (_, name: string) => values[params.indexOf(name)] ?? ''),
  )
}

function linkTo(address: string): string {
  const kind = address.endsWith('.css') ? 'style' : 'fetch'
  const relation = address.endsWith('.js') ? 'rel="modulepreload"' : `rel="preload" as="${kind}"`
  return `<link ${relation} crossorigin href="${address.replaceAll('&', '&amp;')}">`
}
