import type { Seat } from '@nobunaga/engine'
import { isSilent, type Outage, type View } from '@nobunaga/protocol'
import { computed, type ComputedRef } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import { useNow } from '../../base/api/time.ts'

/** The seats that the others may go on without. Outages are fetched only when they can matter. */
export function useSilentSeats(view: () => View): ComputedRef<Seat[]> {
  const now = useNow(30_000)
  function silentAfter(outages: readonly Outage[]): Seat[] {
    const { players, moveSeconds, you } = view()
    return players.flatMap((player, seat) =>
      you !== null && isSilent(player, moveSeconds, outages, now.value) ? seat : [],
    )
  }
  const enabled = (): boolean => silentAfter([]).length > 0
  const known = useFetched('GET /outages', {}, { enabled, aside: true })
  return computed(() => (known.value ? silentAfter(known.value.outages) : []))
}
