import type { Position } from '@nobunaga/engine'
import { t, words } from '../../base/words/i18n.ts'

export type { Voice } from '@nobunaga/words'
export const { cardNames, factionName, mention, moveLabel, nameOf, paragraph } = words

export function phaseLabel({
  phase,
  campaign,
  round,
  rounds,
}: Pick<Position, 'phase' | 'campaign' | 'round' | 'rounds'>): string {
  if (phase === 'opening' || phase === 'finished') return t(`board.phases.${phase}`)
  const name = t(`board.phases.${phase}${campaign}`)
  return phase === 'battle' ? name : t('board.phases.round', { name, round, rounds })
}

export function signed(points: number): string {
  return points === 0 ? '±0' : points > 0 ? `+${points}` : `−${-points}`
}
