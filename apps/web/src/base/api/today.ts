import { useNow } from '@vueuse/core'
import { computed, reactive } from 'vue'

/** The query that names this device's date, which follows midnight. */
export function useToday(): { readonly date: string } {
  const now = useNow({ interval: 60_000 })
  const date = computed(() =>
    new Date(+now.value - now.value.getTimezoneOffset() * 60_000).toISOString().slice(0, 10),
  )
  return reactive({ date })
}
