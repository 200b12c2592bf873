import { resultOf } from '@nobunaga/engine'
import { happeningOf, type Step } from '../../../board/steps.ts'
import { paragraph } from '../../../board/words/names.ts'
import { leaderReason, tieReasons } from '../../../board/words/reasons.ts'
import { t } from '../../../base/words/i18n.ts'
import { LEARNER, tutorialVoice } from '../../../play/teaching/deal.ts'
import { learnerChooses, type Lesson } from './lessons.ts'

/** What the coach says at a step. A lesson on an attack ends with how that very attack went. */
export function coaching(step: Step, lesson: Lesson | undefined): string {
  if (step.position.phase === 'finished')
    return t(resultOf(step.position).winners.includes(LEARNER) ? 'learn.won' : 'learn.lost')
  if (!lesson) return t(`learn.${between(step)}`)

  const attack = happeningOf(step, 'attack')
  const said = [t(`learn.lessons.${lesson}`)]
  if (attack && lesson === 'tie') said.push(...tieReasons(tutorialVoice(), attack))
  if (attack && lesson === 'passing') said.push(leaderReason(tutorialVoice(), attack))
  return paragraph(said)
}

function between(step: Step): 'choose' | 'forced' | 'watchBattle' | 'watch' {
  if (learnerChooses(step)) return 'choose'
  if (step.position.turn === LEARNER) return 'forced'
  return step.position.phase === 'battle' ? 'watchBattle' : 'watch'
}
