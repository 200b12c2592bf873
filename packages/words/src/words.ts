import { count } from '@nobunaga/engine'
import type { Cards, Contender, Faction, Move, Position, Seat } from '@nobunaga/engine'
import { isolated } from '@nobunaga/protocol'
import type { Translate } from './keys.ts'
import type { Language } from './languages.ts'

/** Who sits at the table, and which of them is addressed as "you". */
export interface Voice {
  /** `keyMoves` are the numbers of the moves that a second key made for a seat. */
  readonly seats: readonly { readonly name: string; readonly keyMoves?: readonly number[] }[]
  readonly viewer: Seat | null
}

/** A language's texts, its ways to join them, and its names for the things of the game. */
export interface Words {
  readonly t: Translate
  /** "A, B and C", or by `type` "A, B or C" and "A, B, C". */
  readonly listOf: (items: readonly string[], type?: Intl.ListFormatType) => string
  readonly paragraph: (sentences: readonly string[]) => string
  readonly factionName: (faction: Faction) => string
  readonly cardNames: (cards: Cards) => string
  /** A name that stands alone, or starts a sentence. */
  readonly nameOf: (voice: Voice, who: Contender) => string
  /** A name inside a sentence. */
  readonly mention: (voice: Voice, who: Contender) => string
  readonly moveLabel: (move: Move, position?: Position) => string
}

/** In which language a game is told, and to whom. */
export interface Speaker {
  readonly words: Words
  readonly voice: Voice
}

/** `language` is asked at each call, as the app's can change. */
export function wordsBy(t: Translate, language: () => Language): Words {
  function listOf(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
    const parts = items.map(isolated)
    if (type === 'unit') return parts.join(language() === 'en' ? ', ' : '、')
    return new Intl.ListFormat(language(), { type }).format(parts)
  }

  /** Chinese and Japanese put no space between sentences. */
  function paragraph(sentences: readonly string[]): string {
    return sentences.join(language() === 'en' ? ' ' : '')
  }

  function factionName(faction: Faction): string {
    return t(`board.factions.${faction}`)
  }

  function cardNames(cards: Cards): string {
    return listOf(
      [...new Set(cards)].map((faction) => {
        const name = factionName(faction)
        const n = count(cards, faction)
        return n > 1 ? t('board.copies', { name, n }) : name
      }),
    )
  }

  function nameOf(voice: Voice, who: Contender): string {
    if (who === 'nobunaga') return t('board.nobunaga')
    return who === voice.viewer ? t('board.you') : (voice.seats[who]?.name ?? '')
  }

  function mention(voice: Voice, who: Contender): string {
    return who === voice.viewer ? t('board.youInside') : nameOf(voice, who)
  }

  function moveLabel(move: Move, position?: Position): string {
    if (move.type === 'take-leader') return t('board.moves.leader')
    if (move.type === 'attack')
      return t('board.moves.attack', { faction: factionName(move.faction) })
    const cards = move.type === 'take-card' ? [move.faction] : position?.columns[move.column]
    if (cards) return t('board.moves.take', { cards: cardNames(cards) })
    return t('board.moves.column', { n: move.type === 'take-pair' ? move.column + 1 : 0 })
  }

  return { t, listOf, paragraph, factionName, cardNames, nameOf, mention, moveLabel }
}
