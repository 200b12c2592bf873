import type { View } from '@nobunaga/protocol'
import { listOf, t } from '../locales/i18n.ts'

/** A game has no name but its players'. */
export function gameTitle({ players, you }: View): string {
  const others = players.filter((player) => !player.yours || player.guest)
  const names = listOf(others.map((player) => player.name))
  if (others.length === 0) return t('game.title.alone')
  return you === null ? names : t('game.title.with', { names })
}
