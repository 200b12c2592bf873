import { hasCause, isByStandIn, replay, type Happening } from '@nobunaga/engine'
import type { NoticeLanguage } from '@nobunaga/protocol'
import { wordsIn } from '@nobunaga/words/all'
import { seatNames } from '../table/seats/names.ts'
import { recordOf } from '../table/record.ts'
import type { TableState } from '../table/model/state.ts'
import { seatsOf, type Table } from '../table/model/table.ts'

const MOST_LINES = 8

/** The index of the last move that this player, or with `null` anyone, chose by hand, or -1. */
export function lastChoice(table: Table, user: string | null): number {
  const { moves = [], startVersion = 0 } = table.play ?? {}
  const seats = seatsOf(table, user)
  return moves.findLastIndex(
    ({ move, version }) =>
      version > startVersion &&
      hasCause(move, 'hand') &&
      (user === null || seats.includes(move.seat)),
  )
}

/** Until each seat has moved once, and the move after that is made. A fork begins anywhere. */
export function isBeginning({ play, chairs }: Table): boolean {
  const { moves = [], startVersion = 0 } = play ?? {}
  return moves.filter(({ version }) => version > startVersion).length <= chairs.length
}

/** What the moves from index `from` on did, in sentences. All of it happened face-up. */
export function storyOf(state: TableState, from: number, language: NoticeLanguage): string[] {
  const { t } = wordsIn(language)
  const record = recordOf(state)
  const names = seatNames(state)
  const { steps } = replay(record)
  const lines = record.moves.flatMap((move, n) => {
    if (n < from) return []
    const { seat } = move
    const own = names[seat] ?? ''
    const standsIn = isByStandIn(move) || (hasCause(move, 'bot') && !state.table.chairs[seat]?.bot)
    const name = standsIn ? t('messages.standIn', { name: own }) : own
    const happened = steps[n + 1]?.happened ?? []
    return happened.flatMap((happening) => sentence(happening, name, names, language) ?? [])
  })
  return lines.length > MOST_LINES ? ['…', ...lines.slice(-MOST_LINES)] : lines
}

function sentence(
  happening: Happening,
  name: string,
  names: readonly string[],
  language: NoticeLanguage,
): string | undefined {
  const { t, listOf, factionName } = wordsIn(language)
  switch (happening.type) {
    case 'pair-taken': {
      const cards = happening.cards.map(factionName)
      return t('board.log.took', { name, cards: listOf(cards) })
    }
    case 'card-taken':
      return t('board.log.took', { name, cards: factionName(happening.faction) })
    case 'leader-card-taken':
      return t('board.log.tookLeader', { name })
    case 'attack': {
      const faction = factionName(happening.faction)
      // The last battle is there to be watched.
      if (happening.campaign === 2) return t('board.log.attacked', { name, faction })
      const scorers = happening.ranking
        .filter((rank) => rank.scored)
        .map(({ who, points }) => {
          const scorer = who === 'nobunaga' ? t('board.nobunaga') : (names[who] ?? '')
          return t('messages.points', { name: scorer, points })
        })
      return t('messages.attacked', { name, faction, scorers: listOf(scorers, 'unit') })
    }
    case 'battle-began':
      return t('messages.battle')
    case 'reserve-returned':
      return t('messages.preparation')
    default:
      return undefined
  }
}
