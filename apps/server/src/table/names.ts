import type { TableState } from './state.ts'
import type { Chair } from './table.ts'

/** Bots are named after Nobunaga's generals. */
const BOT_NAMES = ['Katsuie', 'Nagahide', 'Kazumasu', 'Toshiie', 'Narimasa']
export const ERASED_NAME = 'Former player'

export function givenName({ guests, names }: TableState, chair: Chair): string | null {
  return (chair.guest === undefined ? names[chair.user ?? ''] : guests[chair.guest]) ?? null
}

/** Each seat's name. Of two that read alike, the later seat's gets a number. */
export function seatNames(state: TableState): string[] {
  const taken = new Set<string>()
  let bots = 0
  return state.table.chairs.map((chair) => {
    const given = (chair.bot ? BOT_NAMES[bots++] : givenName(state, chair)) ?? ERASED_NAME
    for (let n = 1; ; n++) {
      const name = n === 1 ? given : `${given} (${n})`
      const seen = look(name)
      if (taken.has(seen)) continue
      taken.add(seen)
      return name
    }
  })
}

function look(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
}
