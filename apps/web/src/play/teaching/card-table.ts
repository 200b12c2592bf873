import { STANDARD_CARDS, type CardTable } from '@nobunaga/engine'
import { inject, shallowRef, type InjectionKey, type Ref } from 'vue'

export const CARD_TABLE: InjectionKey<Readonly<Ref<CardTable>>> = Symbol('card table')

/** The values that the pictures show: a game's own, where the rules were opened from one. */
export function useCardTable(): Readonly<Ref<CardTable>> {
  return inject(CARD_TABLE, shallowRef(STANDARD_CARDS))
}
