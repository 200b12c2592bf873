import { useIntervalFn } from '@vueuse/core'
import { computed, ref, type Ref } from 'vue'

/** The `Date` header counts whole seconds, and takes a while to arrive. */
const NOISE_MS = 3000
/** A page can be shown, from its socket, before any reply has told this. */
const skew = ref(0)

/** Deadlines are the server's instants, and a device's own clock may be minutes out. */
export function setClockBy(response: Response): void {
  const ahead = Date.parse(response.headers.get('date') ?? '') - Date.now()
  if (!Number.isNaN(ahead)) skew.value = Math.abs(ahead) > NOISE_MS ? ahead : 0
}

/** The server's time in milliseconds, ticking for as long as the calling scope lives. */
export function useNow(everyMs = 1000): Readonly<Ref<number>> {
  const here = ref(Date.now())
  useIntervalFn(() => (here.value = Date.now()), everyMs)
  return computed(() => here.value + skew.value)
}
