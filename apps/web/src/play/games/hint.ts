import { moveKey, type Position } from '@nobunaga/engine'
import type { Hint } from '@nobunaga/protocol'
import { againstFigures } from '../../board/words/figures.ts'
import { paragraph } from '../../board/words/names.ts'
import { moveLabel } from '../../board/words/sentences.ts'
import { language, t } from '../../base/words/i18n.ts'

function percent(chance: number): string {
  return new Intl.NumberFormat(language.value, { style: 'percent' }).format(chance)
}

/** Each choice's chance to win, by its move's key. */
export function hintMarks({ moves }: Hint): Record<string, string> {
  return Object.fromEntries(
    moves.map(({ move, win }, place) => [moveKey(move), (place === 0 ? '★ ' : '') + percent(win)]),
  )
}

/** `counted`: the board shows its figures, which may point elsewhere. */
export function hintText(
  { moves: [best], exact }: Hint,
  position: Position,
  counted: boolean,
): string {
  if (!best) return ''
  const advice = t(exact ? 'game.hint.exact' : 'game.hint.estimate', {
    move: moveLabel(best.move, position),
    chance: percent(best.win),
  })
  return paragraph([advice, ...(counted ? againstFigures(position, best.move) : [])])
}
