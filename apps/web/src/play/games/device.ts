import type { Seat } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { computed, reactive, ref } from 'vue'
import { ownSeats, waitsForViewer } from './seats.ts'

export interface Device {
  /** Several players take turns at this screen. */
  readonly shared: boolean
  /** Whose hand may show. */
  readonly viewer: Seat | null
  /** Who must take the device before the game goes on. */
  readonly passTo: Seat | null
  passed(): void
}

export function useDevice(view: () => View): Device {
  const holder = ref<Seat | null>(null)
  const shared = computed(() => ownSeats(view()).length > 1)
  const secret = computed(() => shared.value && view().rules.hands === 'hidden')
  const passTo = computed(() =>
    secret.value && waitsForViewer(view()) && view().turn !== holder.value ? view().turn : null,
  )
  const viewer = computed(() => {
    if (!secret.value) return view().you
    return passTo.value === null ? holder.value : null
  })
  return reactive({ shared, viewer, passTo, passed: () => (holder.value = view().turn) })
}
