import { ok } from '../../../../apps/server/test/support/client.ts'
import type { Cases } from '../case.ts'

const HOURS = { timeZone: 'Asia/Taipei', from: '23:00', to: '07:00' }

export function nextWeek(): string {
  return new Date(Date.now() + 7 * 86_400_000).toISOString()
}

export const availabilityCases = {
  'PUT /me/away': () => ({ body: { until: nextWeek() } }),
  'DELETE /me/away': async ({ player }) => {
    await ok(player.put('/me/away', { until: nextWeek() }))
    return {}
  },
  'PUT /me/quiet-hours': () => ({ body: HOURS }),
  'DELETE /me/quiet-hours': async ({ player }) => {
    await ok(player.put('/me/quiet-hours', HOURS))
    return {}
  },
} satisfies Partial<Cases>
