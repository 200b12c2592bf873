import type { ChoiceSwing, Contrast } from '@nobunaga/bots'
import type { Position } from '@nobunaga/engine'
import type { Speaker } from '../../words.ts'
import { changeOf } from '../figures.ts'
import { moveWords } from '../moves.ts'
import { battleLesson, battleSentences } from './battle.ts'
import { causeAt, type Crossroads } from './cause.ts'
import { changeSentences } from './change.ts'
import { courseOf } from './course.ts'
import { lessonOf, type Lesson } from './lesson.ts'
import { endSentence, scoreOf, scoreSentences, type Score } from './score.ts'

type Compared = Pick<Contrast, 'subject' | 'differences' | 'sequels'> & { readonly exact: boolean }

/** Which of two moves was better for the subject, why, and what the reader can learn from it. */
export interface Why {
  readonly headline: string
  readonly reason: string[]
  readonly lesson: string[]
}

/** The two moves were open at `position`. */
export function whyOf(speaker: Speaker, swing: ChoiceSwing, position: Position): Why {
  const { t } = speaker.words
  const crossroads = crossroadsOf(swing, position, changeOf(swing, swing.subject) > 0)
  const lesson = lessonFor(speaker, swing, position)
  const reason = reasonAt(speaker, crossroads)
  const untold = crossroads && reason.length === 0
  return {
    headline: headline(speaker, swing, position),
    reason: [
      ...reason,
      ...(crossroads && swing.line ? [endSentence(speaker, crossroads)] : []),
      ...(untold ? [t('review.why.untold')] : []),
    ],
    lesson: lesson ? [t(`review.why.lesson.${lesson}`)] : [],
  }
}

/** Why `instead` is the better move, from the table in view to the score. Or nothing. */
export function reasonSentences(speaker: Speaker, compared: Compared, at: Position): string[] {
  return reasonAt(speaker, crossroadsOf(compared, at, false))
}

/** Only a move's own player has something to learn from it, or an onlooker in their place. */
export function lessonFor(
  { voice }: Pick<Speaker, 'voice'>,
  swing: ChoiceSwing,
  position: Position,
): Lesson | undefined {
  const { seat, subject } = swing
  if (subject !== seat || changeOf(swing, seat) > 0 || (voice.viewer ?? seat) !== seat)
    return undefined
  const crossroads = crossroadsOf(swing, position, false)
  if (!crossroads) return undefined
  const cause = causeAt(crossroads)
  return cause ? lessonOf(crossroads, cause) : battleLesson(crossroads)
}

/** The score that a swing's reason comes to. */
export function scoreAtStake(swing: ChoiceSwing, position: Position): Score | undefined {
  const crossroads = crossroadsOf(swing, position, changeOf(swing, swing.subject) > 0)
  const cause = crossroads && causeAt(crossroads)
  return cause && scoreOf(crossroads, cause)
}

function reasonAt(speaker: Speaker, crossroads?: Crossroads): string[] {
  if (!crossroads) return []
  const cause = causeAt(crossroads)
  if (!cause) return battleSentences(speaker, crossroads)
  return [
    ...changeSentences(speaker, crossroads, cause),
    ...scoreSentences(speaker, crossroads, cause),
  ]
}

function headline({ words, voice }: Speaker, swing: ChoiceSwing, position: Position): string {
  const { t, nameOf, mention } = words
  const { seat, subject, instead, played } = swing
  const name = nameOf(voice, seat)
  const other = moveWords(words, 'named', instead, position)
  if (changeOf(swing, subject) > 0)
    return t('review.why.chose', { name, other, move: moveWords(words, 'named', played, position) })
  if (subject !== seat)
    return t('review.why.couldHelp', { name, other, friend: mention(voice, subject) })
  return t(seat === voice.viewer ? 'review.why.own' : 'review.why.theirs', {
    instead: moveWords(words, 'doing', instead, position),
    name,
  })
}

/** `helped`: the move played was the better one for the subject. */
function crossroadsOf(
  { subject, sequels, differences, exact }: Compared,
  position: Position,
  helped: boolean,
): Crossroads | undefined {
  if (!sequels || position.turn === null) return undefined
  const instead = courseOf(position, sequels.instead)
  const played = courseOf(position, sequels.played)
  const both = { position, mover: position.turn, subject, exact }
  if (!helped) return { ...both, good: instead, bad: played, differences }
  const turned = differences.map((one) => ({ ...one, instead: one.played, played: one.instead }))
  return { ...both, good: played, bad: instead, differences: turned }
}
