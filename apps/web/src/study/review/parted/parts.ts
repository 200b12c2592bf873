import { lazyPart } from '../../../base/words/lazy-part.ts'

/** Only the review of an attempt loads these. */
export const OthersChose = lazyPart(() => import('./OthersChose.vue'), ['parted'])
export const PartedLinks = lazyPart(() => import('./PartedLinks.vue'), ['parted'])
