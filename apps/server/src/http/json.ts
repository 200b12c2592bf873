import { LIMITS, Refusal } from '@nobunaga/protocol'

const UTF8 = new TextDecoder('utf-8', { fatal: true })

/** Reads a request's body or a socket's message. `whole` names it in a refusal. */
export function parseJson(bytes: Uint8Array, whole: string): unknown {
  let value: unknown
  try {
    value = JSON.parse(UTF8.decode(bytes))
  } catch (error) {
    throw malformed(whole, error instanceof SyntaxError ? 'is not JSON' : 'is not UTF-8')
  }
  inspect(value, whole, LIMITS.nesting)
  return value
}

function inspect(value: unknown, whole: string, room: number): void {
  if (typeof value !== 'object' || value === null) return
  if (room === 0) throw malformed(whole, `is nested more than ${LIMITS.nesting} deep`)
  if (Object.hasOwn(value, '__proto__')) throw malformed(whole, 'must not hold the key __proto__')
  for (const inner of Object.values(value)) inspect(inner, whole, room - 1)
}

function malformed(field: string, cause: string): Refusal {
  return new Refusal('bad-request', `${field}: ${cause}.`, { errors: [{ field, cause }] })
}
