import type { ChoiceSwing, Difference } from '@nobunaga/bots'
import type { Move, Position } from '@nobunaga/engine'
import type { Speaker, Words } from '../words.ts'
import { changeOf } from './figures.ts'

/** What the other move would have done for the subject, and why. It was open at `position`. */
export function whySentences(speaker: Speaker, swing: ChoiceSwing, position: Position): string[] {
  const { words, voice } = speaker
  const { t, mention } = words
  const { subject, seat, line } = swing
  const name = mention(voice, subject)
  const own = subject === seat && seat === voice.viewer
  const kind = changeOf(swing, subject) > 0 ? 'worse' : own ? 'own' : 'better'
  const other = t(`review.why.other.${kind}`, {
    instead: moveWords(words, 'doing', swing.instead, position),
    name,
  })
  const [first, second] = inOrder(swing).map((one, at, all) =>
    clause(speaker, swing, one, at > 0 && one.faction === all[0]?.faction),
  )
  const sentences = [
    first ? t('review.why.first', { other, clause: first }) : t('review.why.none', { other }),
  ]
  if (second) sentences.push(t('review.why.second', { clause: second }))
  if (line) {
    const { scores, nobunaga } = line.result
    sentences.push(t('review.why.line', { name, points: scores[subject] ?? 0, nobunaga }))
  }
  return sentences
}

/** A reason in a faction that one of the two moves names is the easier to follow, and comes first. */
export function inOrder({ differences, played, instead }: ChoiceSwing): Difference[] {
  const named = ({ faction }: Difference): number =>
    Number([played, instead].some((move) => 'faction' in move && move.faction === faction))
  return differences.toSorted((a, b) => named(b) - named(a))
}

/** A faction that is spoken of `again` has had its cause told. */
export function clause(
  { words, voice }: Speaker,
  { subject, exact }: Pick<ChoiceSwing, 'subject' | 'exact'>,
  difference: Difference,
  again = false,
): string {
  const { t, factionName, mention } = words
  const { who, faction, value, points, instead, played, through, later } = difference
  const way = instead > played ? 'more' : 'less'
  const scoring = t(`review.why.scoring.${exact ? 'exact' : 'sampled'}.${way}.${value}`, {
    points,
    instead: Math.round(10 * instead),
    played: Math.round(10 * played),
  })
  return t(again ? 'review.why.again' : `review.why.${way}.${through}`, {
    name: mention(voice, who),
    leader: mention(voice, subject),
    faction: factionName(faction),
    when: later ? t('review.why.later') : '',
    scoring,
  })
}

export function moveWords(
  { t, cardNames }: Words,
  form: 'did' | 'doing',
  move: Move,
  position: Position,
): string {
  if (move.type === 'take-leader') return t(`review.${form}.leader`)
  const cards = move.type === 'take-pair' ? (position.columns[move.column] ?? []) : [move.faction]
  return t(`review.${form}.${move.type === 'attack' ? 'attack' : 'take'}`, {
    cards: cardNames(cards),
  })
}
