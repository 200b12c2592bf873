import { watch } from 'vue'
import { useFetched } from '../base/api/fetched.ts'

/** Renews this browser's subscription whenever the app finds that it has ended. iOS gives no event. */
export function keepPushAlive(): void {
  const allowed = (): boolean => 'Notification' in window && Notification.permission === 'granted'
  const mine = useFetched('GET /me/notices', {}, { enabled: allowed })
  watch(
    () => mine.value,
    async (now) => {
      // If the browser will not renew it without a tap, the player is asked at their next table.
      if (now?.ownPush && allowed())
        await (await import('./push.ts')).renew(now).catch(() => undefined)
    },
  )
}
