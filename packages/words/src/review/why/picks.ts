import { count, playerAt, strength } from '@nobunaga/engine'
import type { Cards, Contender, Faction, Position, Seat } from '@nobunaga/engine'
import type { Speaker } from '../../words.ts'
import { cardsOf, moveWords } from '../moves.ts'
import type { Crossroads } from './cause.ts'
import { paid, type Course } from './course.ts'

type Taken = Faction | 'leader'

/** The cards that the rest of the round brings a player, or Nobunaga. */
export function pickOf(position: Position, { table }: Course, who: Contender): Cards {
  const held = (at: Position): Cards =>
    who === 'nobunaga' ? at.nobunaga.plan : playerAt(at, who).hand
  return held(table).slice(held(position).length)
}

function tookLead(position: Position, { table }: Course, seat: Seat): boolean {
  return table.leader === seat && position.leader !== seat
}

function takenBy(position: Position, course: Course, seat: Seat): Taken[] {
  const lead: Taken[] = tookLead(position, course, seat) ? ['leader'] : []
  return [...lead, ...pickOf(position, course, seat)]
}

/** What the good move does to the offer in view, and how that turns the pick of `seat`. */
export function switchSentences(speaker: Speaker, crossroads: Crossroads, seat: Seat): string[] {
  const { words } = speaker
  const { position, good, bad } = crossroads
  return [
    words.t('review.why.card.offers', {
      left: moveWords(words, 'named', bad.move, position),
      taken: moveWords(words, 'named', good.move, position),
    }),
    ...switchers(crossroads, seat).map((one) => switchSentence(speaker, crossroads, one)),
  ]
}

/** The seat alone if the two moves' own cards turn its pick, or else with those who pass that on. */
function switchers({ position, mover, good, bad }: Crossroads, seat: Seat): Seat[] {
  const meets = (course: Course, { move }: Course): boolean => {
    const moved: readonly Taken[] =
      move.type === 'take-leader' ? ['leader'] : cardsOf(move, position)
    return takenBy(position, course, seat).some((one) => moved.includes(one))
  }
  if (meets(good, bad) || meets(bad, good)) return [seat]
  const { waiting } = position
  const picksLast = [good, bad].some((course) => tookLead(position, course, seat))
  const before = picksLast ? waiting : waiting.slice(0, waiting.indexOf(seat))
  const switches = (one: Seat): boolean =>
    takenBy(position, good, one).join() !== takenBy(position, bad, one).join()
  return [...before.filter((one) => one !== seat && one !== mover && switches(one)), seat]
}

function switchSentence({ words, voice }: Speaker, crossroads: Crossroads, seat: Seat): string {
  const { t, nameOf, cardNames } = words
  const { position, good, bad } = crossroads
  const named = (course: Course): string => {
    const cards = cardNames(pickOf(position, course, seat))
    return tookLead(position, course, seat) ? t('review.why.card.withLead', { cards }) : cards
  }
  const values = { name: nameOf(voice, seat), picks: named(good), drops: named(bad) }
  const [card, second] = pickOf(position, good, seat)
  // The last pick and a pair are not chosen for one card's sake.
  if (!card || second || tookLead(position, good, seat))
    return t('review.why.card.switches.plain', values)
  const points = paid(good, card, seat)
  if (points > paid(bad, card, seat))
    return t('review.why.card.switches.scores', { ...values, points })
  const n = strength(good.table, seat, card)
  return t(`review.why.card.switches.${n > 1 ? 'holds' : 'plain'}`, { ...values, n })
}

/** Explains a card that the count gives Nobunaga, and that is not in the plan in view. */
export function leftOverSentences(
  { words }: Speaker,
  { position, good }: Crossroads,
  faction: Faction,
): string[] {
  if (count(pickOf(position, good, 'nobunaga'), faction) === 0) return []
  return [
    words.t('review.why.card.leftOver', {
      faction: words.factionName(faction),
      likely: position.waiting.length === 0 ? '' : words.t('review.why.likely'),
    }),
  ]
}
