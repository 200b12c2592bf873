import { isDeepStrictEqual } from 'node:util'
import type { PlayerRows } from './rows.ts'

/** How a game's stored rows differ from those that its review gives. */
export function compare(stored: readonly PlayerRows[], due: readonly PlayerRows[]): string[] {
  const left = new Map(stored.map((rows) => [rows.performance.user_id, rows]))
  const differences: string[] = []
  for (const { performance, mistakes } of due) {
    const user = performance.user_id
    const found = left.get(user)
    left.delete(user)
    if (!found) differences.push(`performances lacks ${user}`)
    else if (!isSame(found.performance, performance))
      differences.push(`performances has a wrong row for ${user}`)
    else if (!isSame(found.mistakes, mistakes))
      differences.push(`mistakes has wrong rows for ${user}`)
  }
  return [...differences, ...[...left.keys()].map((user) => `performances has ${user} in excess`)]
}

/** As JSON, and short of the last digits, which a database may be set to leave out. */
function isSame(found: object, due: object): boolean {
  const rounded = (value: object): unknown =>
    JSON.parse(JSON.stringify(value), (_, part: unknown) =>
      typeof part === 'number' ? Number(part.toPrecision(9)) : part,
    )
  return isDeepStrictEqual(rounded(found), rounded(due))
}
