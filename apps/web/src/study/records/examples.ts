import { t } from '../../base/words/i18n.ts'

const JSON_EXAMPLE = `{
  "format": "nobunaga-record", "version": 1,
  "players": ["Aiko", "Ben"], "firstLeader": 0,
  "deck": ["mori", "takeda", "uesugi", "honganji", "ashikaga", "mori", "takeda", "uesugi", "mori"],
  "moves": [
    { "type": "take-pair", "column": 2 },
    { "type": "take-pair", "column": 0 },
    { "type": "take-card", "faction": "mori" },
    { "type": "take-leader" }
  ]
}`

export const FORMS = ['text', 'json'] as const
export type Form = (typeof FORMS)[number]

/** The beginning of a game, in either form. The notation is in the language on screen. */
export function exampleOf(form: Form): string {
  return form === 'json' ? JSON_EXAMPLE : t('records.format.example')
}
