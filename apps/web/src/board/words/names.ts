import {
  count,
  type Cards,
  type Contender,
  type Faction,
  type Move,
  type Position,
  type Seat,
} from '@nobunaga/engine'
import { language, listOf, t } from '../../locales/i18n.ts'

/** Who sits at the table, and which of them is addressed as "you". */
export interface Voice {
  readonly seats: readonly { readonly name: string }[]
  readonly viewer: Seat | null
}

export function factionName(faction: Faction): string {
  return t(`board.factions.${faction}`)
}

export function cardNames(cards: Cards): string {
  return listOf(
    [...new Set(cards)].map((faction) => {
      const [name, n] = [factionName(faction), count(cards, faction)]
      return n > 1 ? t('board.copies', { name, n }) : name
    }),
  )
}

/** A name that stands alone, or starts a sentence. */
export function nameOf(voice: Voice, who: Contender): string {
  if (who === 'nobunaga') return t('board.nobunaga')
  return who === voice.viewer ? t('board.you') : (voice.seats[who]?.name ?? '')
}

/** A name inside a sentence. */
export function mention(voice: Voice, who: Contender): string {
  return who === voice.viewer ? t('board.youInside') : nameOf(voice, who)
}

export function moveLabel(move: Move, position?: Position): string {
  if (move.type === 'take-leader') return t('board.moves.leader')
  if (move.type === 'attack') return t('board.moves.attack', { faction: factionName(move.faction) })
  const cards = move.type === 'take-card' ? [move.faction] : position?.columns[move.column]
  if (cards) return t('board.moves.take', { cards: cardNames(cards) })
  return t('board.moves.column', { n: move.type === 'take-pair' ? move.column + 1 : 0 })
}

export function phaseLabel({
  phase,
  campaign,
  round,
  rounds,
}: Pick<Position, 'phase' | 'campaign' | 'round' | 'rounds'>): string {
  if (phase === 'opening' || phase === 'finished') return t(`board.phases.${phase}`)
  const name = t(`board.phases.${phase}${campaign}`)
  return phase === 'battle' ? name : t('board.phases.round', { name, round, rounds })
}

export function signed(points: number): string {
  return points === 0 ? '±0' : points > 0 ? `+${points}` : `−${-points}`
}

/** Chinese and Japanese put no space between sentences. */
export function paragraph(sentences: readonly string[]): string {
  return sentences.join(language.value === 'en' ? ' ' : '')
}
