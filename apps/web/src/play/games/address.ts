import { useTimeoutFn } from '@vueuse/core'
import { ref, watch, type Ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'

/** Safari refuses an address that changes as fast as a slider does. */
const SETTLE_MS = 200

/** The position that `?move=N` names, or `null` for the latest. Setting it changes the address. */
export function useMoveInAddress(): Ref<number | null> {
  const route = useRoute()
  const router = useRouter()
  const { path } = route
  const named = (): number | null => {
    const { move } = route.query
    return typeof move === 'string' && /^\d+$/.test(move) ? Number(move) : null
  }
  const move = ref(named())

  watch(named, (next) => (move.value = next))
  function write(): void {
    if (route.path === path && move.value !== named())
      void router.replace({ query: { ...route.query, move: move.value ?? undefined } })
  }
  const writing = useTimeoutFn(write, SETTLE_MS, { immediate: false })
  watch(move, () => writing.start())
  return move
}
