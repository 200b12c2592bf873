import type { TableCode } from '@nobunaga/protocol'
import { computed, type ComputedRef } from 'vue'
import { useSession } from '../../base/api/session.ts'
import { useNow } from '../../base/api/time.ts'

/** A code stands in an address's fragment, which no proxy logs. */
export function joinPath(code: string): string {
  return `/join#${encodeURIComponent(code)}`
}

export function screenPath({ game, code }: TableCode): string {
  return `/games/${game}/screen#${code}`
}

/** Where a code is typed, as short as a browser will take it. */
export function joinAddress(): string {
  return `${new URL(useSession().link('/')).host}/join`
}

/** The milliseconds for which a code still works. */
export function useTimeLeft(code: () => TableCode | undefined): ComputedRef<number> {
  const now = useNow()
  return computed(() => {
    const expiresAt = code()?.expiresAt
    return expiresAt ? Math.max(0, Date.parse(expiresAt) - now.value) : 0
  })
}
