/** Replies that were asked for ahead of their page, by address. Each is given out once. */
const early = new Map<string, Promise<unknown>>()

export function holdEarly(path: string, reply: Promise<unknown>): void {
  early.set(path, reply)
  // Whoever has taken it hears of the failure, and anyone later asks again.
  reply.catch(() => early.delete(path))
}

export function takeEarly<T>(path: string): Promise<T> | undefined {
  const reply = early.get(path) as Promise<T> | undefined
  early.delete(path)
  return reply
}

/** Call it with anything that may have outdated them. */
export function dropEarly(): void {
  early.clear()
}
