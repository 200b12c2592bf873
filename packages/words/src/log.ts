import { resultOf } from '@nobunaga/engine'
import type { Attack, Happening, Position, RecordedMove, Seat } from '@nobunaga/engine'
import type { Speaker, Voice } from './words.ts'

/** The table after a move, and what that move did. The deal has no move. */
export interface ToldStep {
  readonly number?: number
  readonly position: Position
  readonly move: RecordedMove | null
  readonly happened: readonly Happening[]
}

/** What a move did, in plain sentences. */
export function stepSentences(speaker: Speaker, step: ToldStep): string[] {
  return step.happened.flatMap((happening) => sentences(speaker, step, happening))
}

/** A move that is only being tried has a number too, but no instant. */
export function isByKey({ seats }: Voice, { number = 0, move }: ToldStep): boolean {
  return !!move?.at && !!seats[move.seat]?.keyMoves?.includes(number)
}

function moverOf({ words, voice }: Speaker, step: ToldStep, seat: Seat): string {
  if (!isByKey(voice, step)) return words.nameOf(voice, seat)
  return words.t('board.log.key', { name: voice.seats[seat]?.name ?? '' })
}

function sentences(speaker: Speaker, step: ToldStep, happening: Happening): string[] {
  const { voice } = speaker
  const { t, cardNames, factionName, mention } = speaker.words
  const name = 'seat' in happening ? moverOf(speaker, step, happening.seat) : ''
  switch (happening.type) {
    case 'pair-taken':
      return [t('board.log.took', { name, cards: cardNames(happening.cards) })]
    case 'card-taken':
      return [t('board.log.took', { name, cards: factionName(happening.faction) })]
    case 'column-discarded':
      return [t('board.log.discarded', { cards: cardNames(happening.cards) })]
    case 'leader-card-taken':
      return [t('board.log.tookLeader', { name })]
    case 'leader-card-returned':
      return [t('board.log.leaderBack', { name: mention(voice, happening.seat) })]
    case 'card-planned':
      return [t('board.log.planned', { faction: factionName(happening.faction) })]
    case 'attack':
      return [
        t('board.log.attacked', { name, faction: factionName(happening.faction) }),
        t('board.log.scored', { scorers: scorerList(speaker, happening) }),
        t('board.log.leaderTo', { name: mention(voice, happening.nextLeader) }),
      ]
    case 'reserve-returned':
      return happening.cards.length > 0
        ? [t('board.log.returned', { n: happening.cards.length })]
        : []
    case 'game-ended':
      return [verdict(speaker, step.position)]
    case 'leader-card-offered':
    case 'round-began':
    case 'battle-began':
      return []
  }
}

export function scorerList({ words, voice }: Speaker, attack: Attack): string {
  const { t, listOf, mention } = words
  return listOf(
    attack.ranking
      .filter((rank) => rank.scored)
      .map(({ who, points }) => t('board.log.points', { name: mention(voice, who), points })),
  )
}

/** Who won a finished game. */
export function verdict({ words, voice }: Speaker, position: Position): string {
  const { t, listOf, mention } = words
  const { winners } = resultOf(position)
  if (winners.length === 0) return t('board.result.nobunaga')
  if (winners.length === position.players.length) return t('board.result.everyone')
  return t('board.result.winners', { names: listOf(winners.map((seat) => mention(voice, seat))) })
}
