// The type check runs this file: a line that should be refused, and is not, fails it.
import type { Faction } from '@nobunaga/engine'
import type { Code } from '@nobunaga/protocol'
import type { Departures, None } from '../src/agreement.ts'
import { translator, type Key, type KeyIn, type Translate } from '../src/index.ts'
import faults from '../src/texts/en/faults.ts'

export function keys(t: Translate, faction: Faction, code: Code, text: string, key: Key): void {
  t('ui.close')
  t('board.phases.battle1')
  t(`board.factions.${faction}`)
  t(`errors.${code}`)
  // @ts-expect-error no such key
  t('ui.clsoe')
  // @ts-expect-error a group is no text
  t('board.factions')
  // @ts-expect-error any string
  t(`board.factions.${text}`)
  // @ts-expect-error one of the union has no text
  t(`errors.${code === 'banned' ? 'new-refusal' : code}`)
  // @ts-expect-error some keys need parameters
  t(key)
}

export function parameters(t: Translate, either: 'took' | 'tookLeader', name?: string): void {
  t('board.log.took', { name: 'Aiko', cards: 'Mōri' })
  t(`board.log.${either}`, { name: 'Aiko', cards: 'Mōri' })
  t('board.points', { n: 2 })
  // @ts-expect-error none given
  t('board.log.took')
  // @ts-expect-error one missing
  t('board.log.took', { name: 'Aiko' })
  // @ts-expect-error one of the union needs more
  t(`board.log.${either}`, { name: 'Aiko' })
  // @ts-expect-error an unknown one
  t('board.log.tookLeader', { name: 'Aiko', cards: 'Mōri' })
  // @ts-expect-error perhaps undefined
  t('board.log.tookLeader', { name })
  // @ts-expect-error only a number chooses a form
  t('board.points', { n: 'two' })
  // @ts-expect-error forms need n, even where they do not show it
  t('recap.attacked', { cards: 'Mōri' })
}

export function areas(): void {
  const t = translator({ faults })
  t('faults.empty')
  // @ts-expect-error not among its areas
  t('ui.close')
}

export const narrowed = (t: Translate): Translate<KeyIn<'faults'>> => t
// @ts-expect-error lacks the other areas
export const widened: Translate = translator({ faults })

type Check<Texts> = Departures<Texts, { log: { took: '{name} took it' } }>

export type Translations = [
  None<Check<{ log: { took: '{name}が取りました' } }>>,
  // @ts-expect-error lacks an area
  None<Check<object>>,
  // @ts-expect-error lacks a key
  None<Check<{ log: object }>>,
  // @ts-expect-error has a key too many
  None<Check<{ log: { took: '{name}'; gave: '{name}' } }>>,
  // @ts-expect-error lacks a parameter
  None<Check<{ log: { took: '取りました' } }>>,
  // @ts-expect-error has an unknown parameter
  None<Check<{ log: { took: '{name}が{cards}を' } }>>,
  // @ts-expect-error has forms, with no n to choose by
  None<Check<{ log: { took: '{name} | {name}' } }>>,
  // @ts-expect-error is not `as const`
  None<Check<{ log: { took: string } }>>,
]
