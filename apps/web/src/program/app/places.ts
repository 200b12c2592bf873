/** The app's four places. `pages` are the first parts of the addresses that belong to each. */
export const PLACES = {
  play: { to: '/', icon: 'cards', pages: ['', 'games', 'new', 'join', 'ladder', 'deal', 'score'] },
  learn: {
    to: '/learn',
    icon: 'book',
    pages: ['learn', 'rules', 'advice', 'puzzles', 'sample', 'programs'],
  },
  groups: { to: '/groups', icon: 'users', pages: ['groups', 'clubs'] },
  me: {
    to: '/me',
    icon: 'user',
    pages: ['me', 'mistakes', 'import', 'account', 'sign-in', 'reports'],
  },
} as const

export type PlaceName = keyof typeof PLACES

export function placeOf(path: string): string | undefined {
  const first = path.split('/')[1]
  return Object.entries(PLACES).find(([, { pages }]) => pages.some((page) => page === first))?.[0]
}
