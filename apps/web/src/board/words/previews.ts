import {
  count,
  playerAt,
  previewAttack,
  scoringPlaces,
  sorted,
  type Faction,
  type Move,
  type Position,
  type Seat,
} from '@nobunaga/engine'
import type { Values } from '@nobunaga/words'
import { listOf, t } from '../../base/words/i18n.ts'
import { outlook, withCard, type Chooser } from '../outlook.ts'
import { scorerList } from './sentences.ts'
import { factionName, type Voice } from './names.ts'
import { leaderReason, tieReasons } from './reasons.ts'

const PLACES = [1, 2, 3, 4, 5, 6] as const

export function placeName(place: number): string {
  const known = PLACES[place - 1]
  return known ? t(`board.places.${known}`) : ''
}

/** What a move would do. Without `counted`, it tells nothing that needs another player's hand. */
export function previews(
  voice: Voice,
  position: Position,
  move: Move,
  counted: boolean,
  chooser: Chooser = { seat: position.turn ?? 0 },
): string[] {
  const { seat } = chooser
  switch (move.type) {
    case 'take-pair':
      return [t('board.previews.pair')]
    case 'take-leader':
      return [
        t(position.round < position.rounds ? 'board.previews.leader' : 'board.previews.lastLeader'),
      ]
    case 'take-card':
      return [
        counted
          ? rankPreview(position, chooser, move.faction)
          : t(
              'board.previews.holding',
              holding(withCard(position, seat, move.faction), seat, move.faction),
            ),
        leftOverPreview(position, chooser, move.faction),
      ]
    case 'attack': {
      if (!counted) return [t('board.previews.blind', holding(position, seat, move.faction))]
      const attack = previewAttack(position, move.faction)
      return [
        t('board.previews.scorers', { scorers: scorerList(voice, attack) }),
        ...tieReasons(voice, attack),
        leaderReason(voice, attack),
      ]
    }
  }
}

function holding(
  position: Position,
  seat: Seat,
  faction: Faction,
): Values<'board.previews.holding'> {
  return {
    faction: factionName(faction),
    held: count(playerAt(position, seat).hand, faction),
    planned: count(position.nobunaga.plan, faction),
  }
}

function rankPreview(position: Position, chooser: Chooser, faction: Faction): string {
  const { from, to, best, worst } = outlook(position, chooser, faction)
  const open = worst - best > 1 ? 'between' : 'either'
  const change = best < worst ? open : from === to ? 'stays' : from > to ? 'climbs' : 'enters'
  return t(`board.previews.${change}`, {
    faction: factionName(faction),
    from: from && placeName(from),
    to: placeName(to),
    best: placeName(best),
    worst: placeName(worst),
    places: scoringPlaces(position.campaign),
  })
}

function leftOverPreview(position: Position, chooser: Chooser, taken: Faction): string {
  const left = sorted(outlook(position, chooser, taken).left).map(factionName)
  const cards = listOf(left, 'disjunction')
  return t('board.previews.leftOver', { cards })
}
