import { useSession } from '../../base/api/session.ts'

/** A sign-in link from the server, at the address that the app's other links use. */
export function linkHere(url: string): string {
  const { pathname, hash } = new URL(url)
  return useSession().link(pathname + hash)
}
