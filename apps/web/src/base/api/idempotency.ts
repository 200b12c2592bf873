/** By address: the last write that is not known to have been carried out. */
const unconfirmed = new Map<string, { body: string; key: string }>()

/** `crypto.randomUUID` is missing on a plain-HTTP address of the local network. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(6)).join('-').padEnd(32, '-')
}

/** A write that failed and is tried again keeps its key, so the server carries it out only once. */
export async function withKey<T>(
  path: string,
  given: unknown,
  send: (key: string) => Promise<T>,
): Promise<T> {
  const body = JSON.stringify(given instanceof Blob ? given.size : (given ?? null))
  const last = unconfirmed.get(path)
  const key = last?.body === body ? last.key : newKey()
  unconfirmed.set(path, { body, key })
  const reply = await send(key)
  unconfirmed.delete(path)
  return reply
}

/** Whoever has moved on and then asks the same again wants a second one. */
export function startAfresh(): void {
  unconfirmed.clear()
}
