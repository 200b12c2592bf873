import type { View } from '@nobunaga/protocol'
import { duration } from '../locales/durations.ts'
import { language, t } from '../locales/i18n.ts'

export function tableName({ players }: View): string {
  return t('lobby.tableOf', { name: (players.find((player) => player.host) ?? players[0])?.name })
}

export function clockText(moveSeconds: number | null): string {
  if (moveSeconds === null) return t('lobby.clock.none')
  return t('lobby.clock.each', { time: duration(moveSeconds, language.value) })
}

/** What someone agrees to by sitting down, in a few words each. */
export function termsOf({ seats, moveSeconds, rules }: View): string[] {
  return [
    t('lobby.players', { n: seats }),
    clockText(moveSeconds),
    t(`lobby.victory.${rules.victory}.name`),
    t(`lobby.hands.${rules.hands}.name`),
    ...(rules.secondPreparation === 'full' ? [t('lobby.secondPreparation.term')] : []),
    ...(rules.cards ? [t('lobby.cards.term')] : []),
  ]
}
