import { lazyPart } from '../../../base/words/lazy-part.ts'

/** Offers a passkey to an account with no way back, unless it has been offered one before. */
export const PasskeyOffer = lazyPart(() => import('./PasskeyOffer.vue'), ['account'])
