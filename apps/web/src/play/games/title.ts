import type { View } from '@nobunaga/protocol'
import { titled } from '../lists/titled.ts'
import { listOf, t } from '../../base/words/i18n.ts'

/** A game goes by its players, as rematches share a title. */
export function gameTitle(view: View): string {
  const others = view.players.filter((player) => !player.yours || player.guest)
  const names = listOf(others.map((player) => player.name))
  if (others.length === 0) return titled(view, t('game.title.alone'))
  return titled(view, view.you === null ? names : t('game.title.with', { names }))
}
