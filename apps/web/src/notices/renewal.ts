import type { OwnPush } from '@nobunaga/protocol'

/** The endpoint of a browser's subscription, and the last one that it knew the server to have. */
export interface Endpoints {
  readonly live?: string
  readonly last?: string
}

/**
 * Whether a browser must subscribe anew, and in place of what. Browsers can share a sign-in, as
 * Safari's Add to Dock copies the cookie, so each replaces only a subscription that was its own.
 */
export function renewalOf(
  pushes: readonly OwnPush[],
  { live, last }: Endpoints,
): { replaces?: string } | null {
  const own =
    pushes.find(({ endpoint }) => endpoint === live) ??
    pushes.find(({ endpoint }) => endpoint === last)
  if (own) return own.ended || own.endpoint !== live ? { replaces: own.endpoint } : null
  // Safari wipes a site's storage and subscription together, and leaves the cookie.
  const isWiped = !live && !last
  return isWiped && pushes.length > 0 ? {} : null
}
