import { diffComm, diffIndices } from 'node-diff3'

/** What an edit did, by the places of the old lines. Typed lines stand before their place. */
interface Changes {
  readonly typed: ReadonlyMap<number, string[]>
  readonly deleted: ReadonlySet<number>
}

/**
 * Joins two edits of one text. Every typed line stays where it was typed, and an old one goes if
 * either has deleted it. `diff3Merge` would not do: it takes neighbouring changes for a conflict.
 */
export function merged(base: string, mine: string, theirs: string): string {
  const old = linesOf(base)
  const own = changesOf(old, mine)
  const other = changesOf(old, theirs)
  const lines = [...old, undefined].flatMap((line, place) => {
    const deleters = [own, other].filter(({ deleted }) => deleted.has(place)).length
    const replaced = deleters === 2 ? line : undefined
    const typed = both(own.typed.get(place) ?? [], other.typed.get(place) ?? [], replaced)
    return line === undefined || deleters > 0 ? typed : [...typed, line]
  })
  return lines.join('\n')
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.split('\n')
}

function changesOf(old: string[], edit: string): Changes {
  const typed = new Map<number, string[]>()
  const deleted = new Set<number>()
  for (const { buffer1, buffer2Content } of diffIndices(old, linesOf(edit))) {
    const [from, length] = buffer1
    typed.set(from, buffer2Content)
    for (let place = from; place < from + length; place++) deleted.add(place)
  }
  return { typed, deleted }
}

/** What both typed at one place: theirs, then mine, and once what they have in common. */
function both(mine: string[], theirs: string[], replaced: string | undefined): string[] {
  if (replaced && mine.length === 1 && theirs.length === 1) {
    const line = continued(replaced, mine.join(), theirs.join())
    if (line !== undefined) return [line]
  }
  return diffComm(theirs, mine).flatMap((part) => part.common ?? [...part.buffer1, ...part.buffer2])
}

/** One line to which both have added words. */
function continued(line: string, mine: string, theirs: string): string | undefined {
  if (!mine.startsWith(line) || !theirs.startsWith(line)) return undefined
  if (mine.startsWith(theirs)) return mine
  if (theirs.startsWith(mine)) return theirs
  const added = mine.slice(line.length)
  return added.startsWith(' ') ? theirs + added : undefined
}
