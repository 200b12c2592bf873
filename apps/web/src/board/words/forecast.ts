import {
  certain,
  factionsIn,
  forecast,
  forecastPick,
  mayBeLeft,
  type Move,
  type PickForecast,
  type Position,
  type Seat,
} from '@nobunaga/engine'
import { listOf, t } from '../../base/words/i18n.ts'
import { factionName, mention, paragraph, signed, type Voice } from './names.ts'

/** His points after a battle now, and who would beat him. */
export function forecastLine(voice: Voice, position: Position): string {
  const { nobunaga: points, ahead } = forecast(position)
  if (ahead.length === 0) return t('board.forecast.none', { points })
  if (ahead.length === position.players.length) return t('board.forecast.all', { points })
  const isViewer = (seat: Seat): number => Number(seat === voice.viewer)
  const names = ahead
    .toSorted((a, b) => isViewer(b) - isViewer(a))
    .map((seat) => mention(voice, seat))
  return t('board.forecast.some', { points, names: listOf(names) })
}

/** The same by one's own cards alone. A spectator has none. */
export function certainLine(position: Position, seat: Seat | null): string {
  const { least, most } = certain(position, seat ?? 0)
  if (seat === null) return t('board.forecast.most', { most })
  return t('board.forecast.bounds', { least, most })
}

/** First what lies behind a card's figures, friends included. Then what else he may be left. */
export function pickSentences(
  voice: Voice,
  position: Position,
  seat: Seat,
  move: Move,
  pick: PickForecast,
): string[] {
  const { taken, left, change } = pick
  const { market } = position
  const possible = move.type === 'take-card' ? mayBeLeft(market, taken) : factionsIn(market)
  const others = possible.filter((faction) => faction !== left).map(factionName)
  const kind = move.type === 'take-leader' ? 'withLead' : others.length > 0 ? 'worst' : 'sure'
  const friends = (moved: (points: number) => boolean): string[] =>
    change.scores.flatMap((points, who) =>
      who !== seat && moved(points)
        ? [t('board.forecast.friend', { name: mention(voice, who), points: signed(points) })]
        : [],
    )
  const lifted = friends((points) => points > 0)
  const sunk = friends((points) => points < 0)

  const told = [
    t(`board.forecast.${kind}`, {
      taken: factionName(taken),
      left: factionName(left),
      mine: signed(change.scores[seat] ?? 0),
      his: signed(change.nobunaga),
    }),
  ]
  const n = fromLeftOver(position, seat, move, pick)
  if (n > 0) told.push(t('board.forecast.fromLeft', { left: factionName(left), n }))
  if (lifted.length > 0) told.push(t('board.forecast.lifts', { names: listOf(lifted) }))
  if (sunk.length > 0) told.push(t('board.forecast.sinks', { names: listOf(sunk) }))
  if (kind !== 'worst') return [paragraph(told)]
  return [paragraph(told), t('board.forecast.orLeft', { cards: listOf(others, 'disjunction') })]
}

/** The seat's points in the faction that the card left over brings into the plan. */
function fromLeftOver(
  position: Position,
  seat: Seat,
  move: Move,
  { taken, left }: PickForecast,
): number {
  if (position.nobunaga.plan.includes(left)) return 0
  const alone: Position = {
    ...position,
    leader: move.type === 'take-leader' ? seat : position.leader,
    market: [taken, left],
    nobunaga: { ...position.nobunaga, plan: [] },
  }
  return forecastPick(alone, seat, { type: 'take-card', faction: taken })?.change.scores[seat] ?? 0
}
