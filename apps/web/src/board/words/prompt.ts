import type { Position } from '@nobunaga/engine'
import { t } from '../../base/words/i18n.ts'
import { nameOf, type Voice } from './names.ts'

/** Whose turn it is, and what they are to do. The viewer is not `asked` at a past position. */
export function prompt(voice: Voice, position: Position, asked = true): string {
  const { turn, phase, leaderCardInMarket } = position
  if (turn === null) return ''
  const pick = leaderCardInMarket ? 'cardOrLeader' : 'card'
  const task = t(`board.ask.${phase === 'opening' ? 'pair' : phase === 'battle' ? 'attack' : pick}`)
  if (turn === voice.viewer) return t(asked ? 'board.ask.yours' : 'board.ask.you', { task })
  return t('board.ask.theirs', { name: nameOf(voice, turn), task })
}
