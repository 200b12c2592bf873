import { wordsIn } from '@nobunaga/words/all'

/** The command line speaks English. */
export const words = wordsIn('en')
export const { t } = words
