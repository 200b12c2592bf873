import type { Area } from '@nobunaga/words'

/** The areas of text that every page has. Any other is named by a route's `meta.areas`, or by `lazyPart`. */
export const COMMON_AREAS: readonly Area[] = [
  'app',
  'board',
  'chat',
  'errors',
  'game',
  'home',
  'lobby',
  'notices',
  'recap',
  'sealing',
  'signals',
  'ui',
  'unsent',
]
