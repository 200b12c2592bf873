import { byFaction, byOption, CARD_LIMITS, OPTIONS, STANDARD_CARDS } from '@nobunaga/engine'
import type { CardTable, Option, Rules } from '@nobunaga/engine'
import { FACTION_NAMES } from '../factions.ts'
import type { JsonValue } from './value.ts'
import { normalised } from './spelling.ts'

export function readRules(rules: JsonValue | undefined): Rules {
  if (rules) refuseMisspelt(rules)
  const cards = rules?.optional('cards')
  const options = byOption((name, option) => {
    const field = rules?.optional(name)
    return 'max' in option ? field?.whole(option.min, option.max) : field?.oneOf(option)
  })
  return { ...options, cards: cards ? readCards(cards) : STANDARD_CARDS }
}

/** Unknown fields are passed over, but `"victroy": "top-general"` would name other winners. */
function refuseMisspelt(rules: JsonValue): void {
  const known = [...Object.keys(OPTIONS), 'cards'].map(normalised)
  const unknown = rules
    .members()
    .filter(([key]) => !known.includes(key))
    .map(([key, field]) => ({ key, field, word: normalised(field.text) }))
  for (const [meant, values] of Object.entries<Option>(OPTIONS)) {
    if (rules.optional(meant)) continue
    // A number says nothing of what it is for, so there the name's beginning must.
    const beginning = normalised(meant).slice(0, 4)
    const words = 'max' in values ? undefined : values.map(normalised)
    const stray = unknown.find(
      ({ key, word }) => words?.includes(word) ?? key.startsWith(beginning),
    )
    stray?.field.refuse({ type: 'misspelt', meant })
  }
}

function readCards(cards: JsonValue): CardTable {
  const { minCount, maxCount, minValue, maxValue } = CARD_LIMITS
  return byFaction((faction) => {
    const values = cards.get(faction, ...FACTION_NAMES[faction])
    return {
      count: values.get('count').whole(minCount, maxCount),
      first: values.get('first').whole(minValue, maxValue),
      second: values.get('second').whole(minValue, maxValue),
    }
  })
}
