import { factionsOnOffer, placesOf, type Faction, type Position } from '@nobunaga/engine'
import type { SealedMove, Seat } from '@nobunaga/engine'
import { SAYS, type Say, type Told } from '@nobunaga/protocol'
import { computed, inject, type InjectionKey, type Ref } from 'vue'
import type { IconName } from '../base/ui/icons.ts'
import { listOf, t } from '../base/words/i18n.ts'
import { useSitting } from './sitting.ts'
import { cardNames, factionName, type Voice } from './words/names.ts'

/** What each seat tells the table, in the position on the board. */
export type Tellers = readonly (Told | undefined)[]

export const TELLERS: InjectionKey<Readonly<Ref<Tellers>>> = Symbol('tellers')

export const SAY_ICONS: Readonly<Record<Say, IconName>> = {
  want: 'star',
  leave: 'up',
  keep: 'shield',
}

type Offer = Parameters<typeof factionsOnOffer>[0]

type Wording = 'card' | 'target'

/** In a battle nothing is taken or left over, so the same signals speak of the attacks. */
export function wordingAt(offer: Offer | null | undefined): Wording {
  return offer?.phase === 'battle' ? 'target' : 'card'
}

/** One signal, with all who give it. */
export interface Chorus {
  readonly faction: Faction
  readonly say: Say
  readonly wording: Wording
  readonly seats: readonly Seat[]
}

/** A signal goes out of sight with its card. */
export function choruses(tellers: Tellers, offer: Offer): Chorus[] {
  return factionsOnOffer(offer).flatMap((faction) =>
    SAYS.flatMap((say) => {
      const seats = tellers.flatMap((told, seat) =>
        told?.signals?.some((one) => one.faction === faction && one.say === say) ? seat : [],
      )
      return seats.length > 0 ? { faction, say, wording: wordingAt(offer), seats } : []
    }),
  )
}

export function useChoruses(): Readonly<Ref<Chorus[]>> {
  const sitting = useSitting()
  const tellers = inject(TELLERS, undefined)
  return computed(() => choruses(tellers?.value ?? [], sitting.value.position))
}

export function chorusLine(
  players: Voice['seats'],
  { faction, say, wording, seats }: Chorus,
): string {
  return t('signals.line', {
    names: listOf(seats.map((seat) => players[seat]?.name ?? '')),
    words: t(`signals.${wording}.of.${say}`, { card: factionName(faction) }),
  })
}

export function listLine(name: string, list: readonly SealedMove[], position: Position): string {
  const names = placesOf(position, list).map((place) => {
    const move = place[0]
    if (move.type === 'take-leader') return t('board.leaderCard')
    if (move.type === 'take-pair') {
      const pair = position.columns[move.column]
      return pair ? cardNames(pair) : t('signals.gonePair')
    }
    const card = factionName(move.faction)
    if (!move.after) return card
    return move.after.length > 0
      ? t('signals.after', { card, cards: cardNames(move.after) })
      : t('signals.atFirst', { card })
  })
  return t('signals.list', { name, list: names.join(' › ') })
}
