import { moveKey, type Position } from '@nobunaga/engine'
import type { Hint } from '@nobunaga/protocol'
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

export function hintText({ moves: [best], exact }: Hint, position: Position): string {
  if (!best) return ''
  return t(exact ? 'game.hint.exact' : 'game.hint.estimate', {
    move: moveLabel(best.move, position),
    chance: percent(best.win),
  })
}
