import { GRACE_SECONDS, MISSES_UNTIL_AWAY, type View } from '@nobunaga/protocol'
import { countdown } from '../../base/words/durations.ts'
import { language, t } from '../../base/words/i18n.ts'
import { paragraph } from '../../board/words/names.ts'
import { awaited, mover, waitsForViewer, wouldPause } from './seats.ts'

const SKEW_MS = 10_000
const LAST_MS = 30_000

export interface Clock {
  readonly text: string
  /** None while the viewer's time has yet to begin. */
  readonly deadline?: string
  /** Whose it is, if not the viewer's. */
  readonly name?: string
  readonly urgent: boolean
}

/** What is left of a clock of `whole` milliseconds. */
export function timeLeft(
  deadline: string,
  whole: number,
  now: number,
): { left: number; urgent: boolean } {
  const ms = Date.parse(deadline) - now
  // A little over the whole clock is this device's error. More is a night or a holiday.
  const left = ms > whole + SKEW_MS ? ms : Math.min(ms, whole)
  return { left, urgent: left < whole / 4 }
}

/** The clock that binds the viewer, or else that of the person to move. */
export function clockFor(view: View, now: number): Clock | undefined {
  const player = mover(view)
  if (!player || !view.moveSeconds) return undefined
  const whole = view.moveSeconds * 1000
  const isAhead = waitsForViewer(view) && !player.yours
  if (!isAhead && !awaited(view).includes(player)) return undefined
  const own = view.players.find(({ yours }) => yours)?.deadline
  const deadline = isAhead ? (own ?? view.roundDeadline) : view.deadline
  if (!deadline) return undefined

  const { left, urgent } = timeLeft(deadline, whole, now)
  // However late in the round a turn comes, it has this long.
  const grace = Math.min(whole, GRACE_SECONDS * 1000)
  if (isAhead && left <= grace) {
    const text = t('game.leftAtTurn', { time: countdown(grace, language.value) })
    return { text, urgent: grace < whole / 4 }
  }
  const text = t('game.left', { time: countdown(left, language.value) })
  if (isAhead || player.yours) return { text, deadline, urgent }
  return { text, deadline, name: player.name, urgent: false }
}

/** Whether the viewer's own time is in its last seconds. */
export function isRunningOut({ deadline, name }: Clock, now: number): boolean {
  return name === undefined && deadline !== undefined && Date.parse(deadline) - now <= LAST_MS
}

/** How often the viewer's time has run out, and what comes of more. Empty if it has not. */
export function missesText(view: View): string {
  const misses = view.players.map((player) => (player.yours ? (player.misses ?? 0) : 0))
  const n = Math.max(...misses)
  if (n === 0) return ''
  const next = wouldPause(view, misses.indexOf(n)) ? 'pauses' : 'plays'
  const of = MISSES_UNTIL_AWAY
  return paragraph([
    t(`game.away.missed.${view.pace}`, { n, of }),
    t(`game.away.after.${next}`, { of }),
  ])
}
