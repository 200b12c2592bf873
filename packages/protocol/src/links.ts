/** Without it LINE opens a link in a browser of its own, which has other cookies and no push. */
export const LEAVE_LINE = 'openExternalBrowser'

/** A path of the app as a link that may be sent through a chat. `site` has no path of its own. */
export function sharedLink(site: string, path: string): string {
  const url = new URL(new URL(site).origin + path)
  url.searchParams.set(LEAVE_LINE, '1')
  return url.href
}
