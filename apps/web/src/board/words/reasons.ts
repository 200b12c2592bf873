import { causeOf, type Attack, type Happening, type Rank } from '@nobunaga/engine'
import { t } from '../../base/words/i18n.ts'
import type { Step } from '../steps.ts'
import { mention, type Voice } from './names.ts'

/** Who misses the last scoring place on a tie. Any other tie changes nothing. */
export function tieLoser({ ranking }: Attack): Rank | undefined {
  const firstOut = ranking.find((rank) => !rank.scored)
  return firstOut?.lostTie ? firstOut : undefined
}

export function tieReasons(voice: Voice, attack: Attack): string[] {
  const loser = tieLoser(attack)
  if (!loser?.lostTie) return []
  const { to, reason } = loser.lostTie
  const names = { winner: mention(voice, to), loser: mention(voice, loser.who) }
  const yours = reason === 'nobunaga' && loser.who === voice.viewer
  return [t(`board.why.tie.${yours ? 'yours' : reason}`, names)]
}

export function leaderReason(voice: Voice, attack: Attack): string {
  return t(`board.why.leader.${attack.leaderReason}`, { name: mention(voice, attack.nextLeader) })
}

/** The rules behind what a move did. */
export function stepReasons(voice: Voice, step: Step): string[] {
  const cause = causeOf(step.move ?? {})
  return [
    ...(cause === 'hand' ? [] : [t(`board.why.cause.${cause}`)]),
    ...step.happened.flatMap((happening) => reasons(voice, step, happening)),
  ]
}

function reasons(voice: Voice, { position }: Step, happening: Happening): string[] {
  switch (happening.type) {
    case 'attack':
      return [
        t('board.why.places', { n: happening.places }),
        ...tieReasons(voice, happening),
        ...(happening.ranking.some((rank) => rank.scored === 'second')
          ? [t('board.why.second')]
          : []),
        ...(happening.reserved > 0 ? [t('board.why.reserved', { n: happening.reserved })] : []),
        leaderReason(voice, happening),
      ]
    case 'game-ended':
      return [t(`board.goal.${position.rules.victory}`)]
    case 'round-began':
      return []
    default:
      return [t(`board.why.${happening.type}`)]
  }
}
