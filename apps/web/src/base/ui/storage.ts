export const PREFIX = 'nobunaga.'

/** These say nothing of a person, but for `me`, which the session itself keeps true. */
const OF_THE_DEVICE = ['language', 'theme', 'one-tap', 'sound', 'reloaded', 'me']
/** Work that the server does not have yet. Only signing out, which warns of it, throws it away. */
const UNSENT = ['unsent', 'puzzles', 'note-drafts', 'score', 'scored']

/** Storage may be refused, full or damaged. The app then does without. */
function tolerating<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

export function stored(name: string): unknown {
  return tolerating((): unknown => JSON.parse(localStorage.getItem(PREFIX + name) ?? ''))
}

export function store(name: string, value: unknown): void {
  tolerating(() => localStorage.setItem(PREFIX + name, JSON.stringify(value)))
}

export function unstore(name: string): void {
  tolerating(() => localStorage.removeItem(PREFIX + name))
}

export function storedNames(): string[] {
  const keys = tolerating(() => Object.keys(localStorage)) ?? []
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length))
}

/** Whatever is not named above is one person's, so a new value cannot be forgotten here. */
export function wipePerson({ unsentToo = false } = {}): void {
  const staying = unsentToo ? OF_THE_DEVICE : [...OF_THE_DEVICE, ...UNSENT]
  for (const name of storedNames()) if (!staying.includes(name)) unstore(name)
}

/** The drafts of messages and lists, which each tab has for itself. */
export function wipeTab(): void {
  tolerating(() => sessionStorage.clear())
}
