import {
  count,
  forecastPick,
  mayBeLeft,
  playerAt,
  previewAttack,
  type Faction,
  type Move,
  type Position,
  type Seat,
} from '@nobunaga/engine'
import { listOf, t } from '../../base/words/i18n.ts'
import { pickSentences } from './forecast.ts'
import { scorerList } from './sentences.ts'
import { factionName, type Voice } from './names.ts'
import { leaderReason, tieReasons } from './reasons.ts'

/** What a move would do. Without `counted`, it tells nothing that needs another player's hand. */
export function previews(
  voice: Voice,
  position: Position,
  move: Move,
  counted: boolean,
  seat: Seat = position.turn ?? 0,
): string[] {
  const pick = counted ? forecastPick(position, seat, move) : undefined
  const figures = pick ? pickSentences(voice, position, seat, move, pick) : []
  switch (move.type) {
    case 'take-pair':
      return [t('board.previews.pair')]
    case 'take-leader':
      return [
        t(position.round < position.rounds ? 'board.previews.leader' : 'board.previews.lastLeader'),
        ...figures,
      ]
    case 'take-card': {
      const { faction } = move
      const told = counted ? figures : blindPick(position, seat, faction)
      if (position.nobunaga.plan.includes(faction)) return told
      return [...told, t('board.previews.unplanned', { faction: factionName(faction) })]
    }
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
): { faction: string; held: number; planned: number } {
  return {
    faction: factionName(faction),
    held: count(playerAt(position, seat).hand, faction),
    planned: count(position.nobunaga.plan, faction),
  }
}

function blindPick(position: Position, seat: Seat, faction: Faction): string[] {
  const before = holding(position, seat, faction)
  const left = mayBeLeft(position.market, faction).map(factionName)
  return [
    t('board.previews.holding', { ...before, held: before.held + 1 }),
    t('board.previews.leftOver', { cards: listOf(left, 'disjunction') }),
  ]
}
