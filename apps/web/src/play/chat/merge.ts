/** Joins two edits of one text. Nothing that either has added is lost. */
export function merged(base: string, mine: string, theirs: string): string {
  if (theirs === base || theirs === mine) return mine
  if (mine === base) return theirs
  if (mine.startsWith(base) && theirs.startsWith(base)) {
    if (mine.startsWith(theirs)) return mine
    if (theirs.startsWith(mine)) return theirs
    const added = mine.slice(base.length)
    return /\s$/.test(theirs) || /^\s/.test(added) ? theirs + added : `${theirs}\n${added}`
  }
  const before = base.split('\n')
  const own = mine.split('\n')
  const other = theirs.split('\n')
  const kept = other.filter((line) => own.includes(line) || !before.includes(line))
  const added = own.filter((line) => !before.includes(line) && !other.includes(line))
  return [...kept, ...added].join('\n')
}
