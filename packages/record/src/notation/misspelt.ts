import { labelsOf, type LineKind } from './lines.ts'
import { lettersOf } from './simplify.ts'

/** One slip makes another ordinary word of a shorter label: 筆者 is an author. */
const SHORTEST_LABEL = 4

export function isMisspeltLabel(word: string, kind: LineKind): boolean {
  const letters = lettersOf(word)
  return labelsOf(kind)
    .map(lettersOf)
    .some((label) => label.length >= SHORTEST_LABEL && isOneSlipApart(letters, label))
}

/** One letter added, left out or mistyped, or two swapped. */
function isOneSlipApart(typed: string, label: string): boolean {
  let at = 0
  while (at < label.length && typed[at] === label[at]) at++
  const given = typed.slice(at)
  const due = label.slice(at)
  const swapped = given.charAt(1) + given.charAt(0) + given.slice(2)
  return [given.slice(1), swapped].includes(due) || [given, given.slice(1)].includes(due.slice(1))
}
