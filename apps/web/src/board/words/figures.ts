import { forecastPick, leadChange, legalMoves, marginOf } from '@nobunaga/engine'
import type { Move, Position } from '@nobunaga/engine'
import { t } from '../../base/words/i18n.ts'
import { moveLabel } from './names.ts'

/** What the board says that a move gains its player on Nobunaga. It gives a pair no figure. */
export function figureOf(position: Position, move: Move): number {
  const seat = position.turn ?? 0
  if (move.type === 'attack') return leadChange(position, seat, move.faction)
  const pick = forecastPick(position, seat, move)
  return pick ? marginOf(pick.change, seat) : 0
}

/** Where the board's figures put another move above the better one, says what they leave out. */
export function againstFigures(position: Position, better: Move): string[] {
  const figure = (move: Move): number => figureOf(position, move)
  const [favoured] = legalMoves(position).toSorted((a, b) => figure(b) - figure(a))
  if (!favoured || figure(favoured) <= figure(better)) return []
  const ignoresRivals = position.rules.victory === 'top-general' && better.type !== 'attack'
  return [
    t(`board.figures.${leftOut(position)}`, { move: moveLabel(favoured, position) }),
    ...(ignoresRivals ? [t('board.figures.rivals')] : []),
  ]
}

function leftOut(position: Position): 'attack' | 'rounds' | 'picks' | 'lead' {
  if (position.phase === 'battle') return 'attack'
  if (position.campaign === 1 || position.round < position.rounds) return 'rounds'
  return position.waiting.length > 0 ? 'picks' : 'lead'
}
