import type { TableNotices, View } from '@nobunaga/protocol'
import { ref, shallowRef } from 'vue'

/** Of the table on screen. `NoticeDialog` keeps it up to date, where notices matter. */
export const tableNotices = shallowRef<TableNotices | null>(null)
export const dialogOpen = ref(false)

/** Whether the viewer has a seat in an unfinished game with other people, or with room for them. */
export function playsAmongPeople({ you, byKey, status, players }: View): boolean {
  const others = players.some(({ bot, yours }) => !bot && !yours)
  const dismissed = players.some((player) => player.yours && player.dismissed)
  return (
    you !== null && !byKey && !dismissed && (status === 'open' || (status === 'playing' && others))
  )
}
