import type { Chair, Table } from '../model/table.ts'

/**
 * What each seat is called in `leads`: an account by its id, its guests and the bots by their order
 * of arrival. So a player is known again at the next table, wherever the draw seats them.
 */
export function leadKeys({ chairs, arrivals }: Table): string[] {
  const arrival = (seat: number): number => arrivals?.[seat] ?? seat
  const isOwn = ({ user, guest }: Chair): boolean => user !== undefined && guest === undefined
  return chairs.map((chair, seat) => {
    if (isOwn(chair)) return chair.user as string
    const earlier = chairs.filter(
      (other, n) => !isOwn(other) && other.user === chair.user && arrival(n) < arrival(seat),
    )
    return `${chair.user ?? 'bot'}/${earlier.length}`
  })
}

/** Where in the order of arrival the first lead is due, if it is due to anyone who has come. */
export function dueToLead(table: Table): number | undefined {
  const keys = leadKeys(table)
  const due = table.opened.leads?.find((key) => keys.includes(key))
  return due === undefined ? undefined : keys.indexOf(due)
}

/** The `leads` of the table that follows: newcomers join the line, and this leader goes to its end. */
export function leadsAfter(table: Table): readonly string[] | undefined {
  const { opened, play, heirs } = table
  if (!play) return opened.leads
  const keys = leadKeys(table)
  const first = play.setup.firstLeader
  const inLine = (opened.leads ?? []).map((key) => heirs[key] ?? key)
  const clockwise = [...keys.slice(first), ...keys.slice(0, first)]
  const others = [...new Set([...inLine, ...clockwise])].filter(
    (key) => keys.includes(key) && key !== keys[first],
  )
  // A game that was called off has not used up its leader's turn.
  return others.toSpliced(table.result ? others.length : 0, 0, keys[first] as string)
}
