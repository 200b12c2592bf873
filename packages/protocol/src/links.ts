/** Without it LINE opens a link in a browser of its own, which has other cookies and no push. */
export const LEAVE_LINE = 'openExternalBrowser'

/** A path of the app as a link that may be sent through a chat. `site` has no path of its own. */
export function sharedLink(site: string, path: string): string {
  const url = new URL(new URL(site).origin + path)
  url.searchParams.set(LEAVE_LINE, '1')
  return url.href
}

/** Whether a sign-in may end there. Nothing that passes can be read as another site's address. */
export function isOwnPath(path: string): boolean {
  return /^\/[\w-]/.test(path)
}

/** Browsers give passkeys to a domain under HTTPS, and to `localhost`. An IP address is no domain. */
export function canHavePasskeys(origin: string): boolean {
  const { protocol, hostname } = new URL(origin)
  if (/(^|\.)localhost$/.test(hostname)) return true
  return protocol === 'https:' && !/^([\d.]+$|\[)/.test(hostname)
}
