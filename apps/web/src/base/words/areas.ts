import type { Area } from '@nobunaga/words'

/** The areas of text that every page has. Any other loads with the routes that name it in `meta.areas`. */
export const COMMON_AREAS: readonly Area[] = [
  'app',
  'board',
  'chat',
  'errors',
  'game',
  'home',
  'ui',
]
