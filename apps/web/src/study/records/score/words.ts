import { factionName, moveLabel } from '../../../board/words/names.ts'
import { t } from '../../../base/words/i18n.ts'
import type { ReachedSlot } from './sheet.ts'

/** What was entered at a place, in words. */
export function entryText({ value, position }: ReachedSlot, names: readonly string[]): string {
  if (typeof value !== 'object') return value ? factionName(value) : ''
  return t('score.entry', {
    name: names[position.turn ?? 0] ?? '',
    move: moveLabel(value, position),
  })
}
