import { LIMITS } from '@nobunaga/protocol'
import { badFields } from './validate.ts'

const UTF8 = new TextDecoder('utf-8', { fatal: true })

/** Reads a request's body or a socket's message. `field` names it in a refusal. */
export function parseJson(bytes: Uint8Array, field: string): unknown {
  let value: unknown
  try {
    value = JSON.parse(UTF8.decode(bytes))
  } catch (error) {
    throw badFields({ field, cause: error instanceof SyntaxError ? 'is not JSON' : 'is not UTF-8' })
  }
  inspect(value, field, LIMITS.nesting)
  return value
}

function inspect(value: unknown, field: string, room: number): void {
  if (typeof value !== 'object' || value === null) return
  if (room === 0) throw badFields({ field, cause: `is nested more than ${LIMITS.nesting} deep` })
  if (Object.hasOwn(value, '__proto__'))
    throw badFields({ field, cause: 'must not hold the key __proto__' })
  for (const inner of Object.values(value)) inspect(inner, field, room - 1)
}
