import { secondRounds, type Faction } from '@nobunaga/engine'
import type { Speaker } from '../../words.ts'
import { contenders } from '../figures.ts'
import { gainIn, turnsBetter, type Crossroads } from './cause.ts'
import { nextLeadSentence, turnSentences } from './change.ts'
import { paid, type Course } from './course.ts'
import { turnLesson, type Lesson } from './lesson.ts'
import { differenceSentences, paysSentences } from './score.ts'

/** How two orders of attack differ by the battle's end, where no one score makes the better one. */
interface Outcome {
  /** The first faction that pays otherwise, one that favours the subject before the others. */
  readonly faction: Faction | undefined
  /** The next preparation has another number of rounds. */
  readonly rounds: boolean
}

function outcomeOf(crossroads: Crossroads): Outcome | undefined {
  const { position, good, bad } = crossroads
  if (position.phase !== 'battle') return undefined
  const paysOtherwise = (faction: Faction): boolean =>
    contenders(position.players).some((who) => paid(good, faction, who) !== paid(bad, faction, who))
  const differing = good.attacks.map(({ faction }) => faction).filter(paysOtherwise)
  const faction = differing.find((one) => gainIn(crossroads, one) > 0) ?? differing[0]
  const goesOn = position.campaign === 1
  const rounds = goesOn && secondRounds(good.end) !== secondRounds(bad.end)
  const turn = goesOn && turnsBetter(crossroads)
  return faction || turn ? { faction, rounds } : undefined
}

/** Follows both orders of attack to the battle's end. Nothing, if they end alike. */
export function battleSentences(speaker: Speaker, crossroads: Crossroads): string[] {
  const outcome = outcomeOf(crossroads)
  if (!outcome) return []
  const { t, factionName } = speaker.words
  const { position, good, bad, differences, subject, exact } = crossroads
  const { faction } = outcome
  if (!faction) return turnSentences(speaker, crossroads)

  const rounds = ({ end }: Course): number => secondRounds(end)
  const own = differences.find(({ who }) => who === subject) ?? differences[0]
  const later = !exact && position.campaign === 1 && gainIn(crossroads, faction) <= 0
  return [
    nextLeadSentence(speaker, crossroads),
    t('review.why.battle.ties', { faction: factionName(faction) }),
    ...paysSentences(speaker, crossroads, faction, contenders(position.players)),
    ...(later ? [t('review.why.battle.later')] : []),
    ...(outcome.rounds
      ? [t('review.why.battle.rounds', { n: rounds(good), other: rounds(bad) })]
      : []),
    ...(later && own ? differenceSentences(speaker, crossroads, own) : []),
  ]
}

export function battleLesson(crossroads: Crossroads): Lesson | undefined {
  const outcome = outcomeOf(crossroads)
  if (!outcome) return undefined
  if (!outcome.faction) return turnLesson(crossroads)
  return outcome.rounds ? 'rounds' : 'pass'
}
