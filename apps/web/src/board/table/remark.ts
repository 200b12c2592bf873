import { refAutoReset } from '@vueuse/core'
import { watch, type Ref } from 'vue'
import type { Mood } from '../mood.ts'

export interface Remark {
  readonly mood: Exclude<Mood, 'calm'>
  /** The number of the move that drew it from him. */
  readonly move: number
}

const SHOWN_MS = 3500
const MOVES_BETWEEN = 8

/** He speaks when the next move changes his mood, unless he has just spoken. */
export function useRemark(mood: () => Mood, move: () => number): Ref<Remark | undefined> {
  const remark = refAutoReset<Remark | undefined>(undefined, SHOWN_MS)
  let spokeAt = -Infinity
  watch([mood, move], ([now, number], [before, previous]) => {
    if (now === before) return
    const speaks = now !== 'calm' && number === previous + 1 && number >= spokeAt + MOVES_BETWEEN
    remark.value = speaks ? { mood: now, move: number } : undefined
    if (speaks) spokeAt = number
  })
  return remark
}
