import type { RouteLocationNormalized, RouteLocationRaw } from 'vue-router'
import { useSession } from '../../base/api/session.ts'

/** A sign-in link from the server, at the address that the app's other links use. */
export function linkHere(url: string): string {
  const { pathname, hash } = new URL(url)
  return useSession().link(pathname + hash)
}

/** The sign-in page, which comes back to this one. A fragment may be a secret, and is left behind. */
export function signInFrom({ path, query, fullPath }: RouteLocationNormalized): RouteLocationRaw {
  if (path === '/sign-in') return { path, query }
  return { path: '/sign-in', query: path === '/' ? {} : { next: fullPath.split('#')[0] } }
}
