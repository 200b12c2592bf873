import { causeOf, placeIn, type Cause, type Contender, type Faction } from '@nobunaga/engine'
import type { Position } from '@nobunaga/engine'
import type { PlayedLists, View } from '@nobunaga/protocol'
import { isByKey } from '@nobunaga/words'
import { happeningOf, type Step } from '../../board/steps.ts'
import { cardNames, mention, paragraph, type Voice } from '../../board/words/names.ts'
import { listOf, t } from '../../base/words/i18n.ts'
import { awaited, isRunning, mover, waitsForViewer } from './seats.ts'

type Lists = PlayedLists['lists']

const WISHES = [1, 2, 3, 4, 5, 6] as const

/** What some moves came to: the viewer's cards, the points, and Nobunaga's cards. */
export function recap(
  voice: Voice,
  steps: readonly Step[],
  lists: Lists,
  dealt: Position,
): string[] {
  const planned = steps.flatMap((step) => happeningOf(step, 'card-planned')?.faction ?? [])
  const others = steps.filter((step) => step.move?.seat !== voice.viewer || !isByKey(voice, step))
  const n = steps.length - others.length
  return [
    n > 0 ? t('recap.byKey', { n }) : '',
    paragraph(ownPicks(voice, others, lists, dealt)),
    paragraph(battles(voice, steps)),
    planned.length > 0 ? t('recap.planned', { cards: cardNames(planned) }) : '',
  ].filter(Boolean)
}

/** Picks that came about in the same way share a sentence, so that a long absence stays short. */
function ownPicks(
  { viewer }: Voice,
  steps: readonly Step[],
  lists: Lists,
  dealt: Position,
): string[] {
  const ways = new Map<
    string,
    { how: Exclude<Cause, 'hand'> | 'wish'; place: number; got: (Faction | 'leader')[] }
  >()
  for (const step of steps) {
    const { move, number } = step
    if (move?.seat !== viewer || move.type === 'attack') continue
    const cause = causeOf(move)
    if (cause === 'hand') continue
    const wishes = lists.find((list) => list.move === number)?.moves ?? []
    const place = placeIn(dealt, wishes, move)
    const way = ways.get(cause + place) ?? { how: place ? 'wish' : cause, place, got: [] }
    if (move.type === 'take-card') way.got.push(move.faction)
    else way.got.push(...(happeningOf(step, 'pair-taken')?.cards ?? ['leader' as const]))
    ways.set(cause + place, way)
  }
  return [...ways.values()].map(({ how, place, got }) => {
    const cards = cardNames(got.filter((card) => card !== 'leader'))
    const all = [got.includes('leader') ? t('recap.leaderCard') : '', cards].filter(Boolean)
    const wish = WISHES[place - 1]
    return t(`recap.got.${how}`, {
      cards: listOf(all),
      place: wish ? t(`recap.wishes.${wish}`) : '',
    })
  })
}

function battles(voice: Voice, steps: readonly Step[]): string[] {
  const attacks = steps.flatMap((step) => happeningOf(step, 'attack') ?? [])
  if (attacks.length === 0) return []
  const gains = new Map<Contender, number>()
  for (const { who, points, scored } of attacks.flatMap((attack) => attack.ranking))
    if (scored) gains.set(who, (gains.get(who) ?? 0) + points)
  const scorers = [...gains]
    .sort(([, a], [, b]) => b - a)
    .map(([who, points]) => t('board.log.points', { name: mention(voice, who), points }))
  return [...targets(voice, steps), t('board.log.scored', { scorers: listOf(scorers) })]
}

/** Those that were chosen for the viewer are told apart, by how that came about. */
function targets(voice: Voice, steps: readonly Step[]): string[] {
  const ways = new Map<Exclude<Cause, 'forced'>, Set<Faction>>()
  for (const step of steps) {
    const { move } = step
    if (move?.type !== 'attack') continue
    const isOwn = move.seat === voice.viewer && !isByKey(voice, step)
    const how = causeOf(move)
    const cause = isOwn && how !== 'forced' ? how : 'hand'
    ways.set(cause, (ways.get(cause) ?? new Set<Faction>()).add(move.faction))
  }
  return [...ways].map(([cause, factions]) =>
    t(cause === 'hand' ? 'recap.attacked' : `recap.led.${cause}`, {
      cards: cardNames([...factions]),
      n: factions.size,
    }),
  )
}

/** What the game asks of the viewer now. */
export function askedNow(view: View): string {
  const phase = view.board?.phase
  if (!isRunning(view) || view.you === null || !phase || phase === 'finished') return ''
  if (waitsForViewer(view)) return t(`recap.${mover(view)?.yours ? 'turn' : 'seal'}.${phase}`)
  // Anyone can end a pause, and its own notice says so.
  if (view.paused) return ''
  const names = listOf(awaited(view).map(({ name }) => name))
  return names ? t('recap.waiting', { names }) : t('recap.nothing')
}
