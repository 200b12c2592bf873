import { FACTIONS, resolveRules, type Setup } from '@nobunaga/engine'
import type { Voice } from '../../board/words/sentences.ts'
import { t } from '../../base/words/i18n.ts'

export const LEARNER = 0

/** Places in the card table. Following the advice through this deck meets every lesson, and wins. */
const DECK = '125304520211533454301144301523102100042410225044553125324533'

export const SETUP: Setup = {
  players: 3,
  rules: resolveRules({ hands: 'open' }),
  firstLeader: 1,
  deck: [...DECK].flatMap((digit) => FACTIONS[Number(digit)] ?? []),
}

export function tutorialVoice(): Voice {
  const names = [t('board.you'), t('board.hideyoshi'), t('board.mitsuhide')]
  return { seats: names.map((name) => ({ name })), viewer: LEARNER }
}
