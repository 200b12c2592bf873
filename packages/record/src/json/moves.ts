import { RECORDED_CAUSES, type Move } from '@nobunaga/engine'
import { Instant } from '@nobunaga/protocol'
import type { JsonValue } from './value.ts'
import type { WrittenMove } from './omitted.ts'

const TYPES = ['take-pair', 'take-card', 'take-leader', 'attack'] as const
/** An instant with more digits than this is rounded, or they would all be stored and pushed. */
const NANOSECOND_LENGTH = '2025-06-21T09:30:00.123456789Z'.length
const INSTANT = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d(?:\.\d+)?)?)? ?(Z|UTC|[+-]\d\d:?\d\d)?$/

/** Any seat and column passes here, as the replay can say which would have been right. */
export function readMove(field: JsonValue): WrittenMove {
  const at = field.optional('at')
  const cause = field.optional('cause')
  return {
    seat: field.optional('seat')?.whole(),
    ...readChoice(field),
    ...(at && { at: readInstant(at) }),
    ...(cause && { cause: cause.oneOf(RECORDED_CAUSES) }),
    ...(field.optional('sealed')?.isTrue && { sealed: true }),
    ...(field.optional('standIn')?.isTrue && { standIn: true }),
  }
}

function readChoice(field: JsonValue): Move {
  const type = field.get('type').oneOf(TYPES)
  if (type === 'take-leader') return { type }
  if (type === 'take-pair') return { type, column: field.get('column').whole() }
  return { type, faction: field.get('faction').faction() }
}

/** ISO 8601. Without a zone it counts as UTC. */
function readInstant(field: JsonValue): string {
  const text = field.text.toUpperCase()
  if (text.length <= NANOSECOND_LENGTH && Instant.safeParse(text).success) return text
  const [, day, time = '00:00', seconds = ':00', zone = 'Z'] = INSTANT.exec(text) ?? []
  const local = `${day}T${time}${seconds}`
  const instant = new Date(local + zone.replace('UTC', 'Z')).toJSON()
  const valid = [`${local}Z`, instant].every((iso) => Instant.safeParse(iso).success)
  return valid ? instant : field.refuse({ type: 'not-a', kind: 'instant' })
}
