import type { Pace, View } from '@nobunaga/protocol'
import { titled } from '../lists/titled.ts'
import { duration } from '../../base/words/durations.ts'
import { language, listOf, t } from '../../base/words/i18n.ts'
import { changedOptions } from './choices.ts'

export function tableName(view: View): string {
  const host = view.players.find((player) => player.host) ?? view.players[0]
  return titled(view, t('lobby.tableOf', { name: host?.name ?? '' }))
}

/** The seats that are neither taken nor held. */
export function freeSeats({ seats, players, held = [] }: View): number {
  return Math.max(0, seats - players.length - held.length)
}

/** Those that someone without an invitation can take. A rematch keeps no one from a held seat. */
export function openSeats(view: View): number {
  return view.isRematch ? view.seats - view.players.length : freeSeats(view)
}

/** What an open table still waits for. */
export function seatsText(view: View): string {
  const free = freeSeats(view) > 0 ? [t('lobby.free', { n: freeSeats(view) })] : []
  const held = view.held ? [t('lobby.invited', { names: listOf(view.held) })] : []
  return [...free, ...held].join(' · ')
}

export function clockText(moveSeconds: number | null, pace: Pace): string {
  if (moveSeconds === null) return t('lobby.clock.none')
  return t(`lobby.clock.${pace}`, { time: duration(moveSeconds, language.value) })
}

/** What someone agrees to by sitting down, in a few words each. */
export function termsOf(view: View): string[] {
  return [t('lobby.players', { n: view.seats }), ...playTerms(view)]
}

export function playTerms({
  pace,
  moveSeconds,
  rules,
}: Pick<View, 'pace' | 'moveSeconds' | 'rules'>): string[] {
  return [
    ...(pace === 'rounds' ? [t('lobby.pace.rounds')] : []),
    clockText(moveSeconds, pace),
    t(`options.victory.${rules.victory}.name`),
    t(`options.hands.${rules.hands}.name`),
    ...unusualTerms(rules),
  ]
}

export function unusualTerms(rules: View['rules']): string[] {
  return [
    ...changedOptions(rules).map((name) => t(`options.${name}.term`, { n: rules[name] })),
    ...(rules.cards ? [t('options.cards.term')] : []),
  ]
}

/** Whether an account other than the viewer's sits here. */
export function hasOthers({ players, held, declined }: View): boolean {
  if (held ?? declined) return true
  return players.some(({ yours, bot, guest, erased }) => !yours && !bot && !guest && !erased)
}
