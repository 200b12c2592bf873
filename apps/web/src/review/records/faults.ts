import { FACTIONS, MAX_PLAYERS, MIN_PLAYERS, moveKey, OPTION_NAMES } from '@nobunaga/engine'
import { LIMITS, type RecordFault, type RecordPlace } from '@nobunaga/protocol'
import { factionName } from '../../board/words/names.ts'
import { language, t } from '../../locales/i18n.ts'
import { optionLabel, valueWords } from '../../records/option-words.ts'

/** Why a file was refused, and where. Moves and values are spelt as the file must spell them. */
export function faultText(fault: RecordFault, place: RecordPlace): string {
  const { move, line, column, field } = place
  const places = [
    move && t('faults.move', { n: move }),
    line && t('faults.line', { n: line }),
    column && t('faults.column', { n: column }),
    field,
  ].filter(Boolean)
  const cause = causeOf(fault)
  return places.length > 0 ? t('faults.at', { place: places.join(' · '), cause }) : cause
}

function causeOf(fault: RecordFault): string {
  switch (fault.type) {
    case 'not-a':
      return t(`faults.${fault.type}.${fault.kind}`, { n: LIMITS.nameLength })
    case 'too-large':
      return t(`faults.${fault.type}`, { n: LIMITS.recordBytes / 1024 })
    case 'player-count':
      return t(`faults.${fault.type}`, { min: MIN_PLAYERS, max: MAX_PLAYERS })
    case 'not-one-of':
      return t(`faults.${fault.type}`, { ...fault, allowed: fault.allowed.join(', ') })
    case 'too-many-copies':
      return t(`faults.${fault.type}`, { ...fault, faction: factionName(fault.faction) })
    case 'out-of-turn':
    case 'illegal-move':
      return t(`faults.${fault.type}`, { ...fault, legal: fault.legal.map(moveKey).join(', ') })
    case 'forced-left-out':
      return t(`faults.${fault.type}`, { forced: moveKey(fault.forced) })
    case 'wrong-line':
      return t(`faults.${fault.type}.${fault.expected}`)
    case 'option-twice': {
      const option = OPTION_NAMES.find((name) => name === fault.given)
      return t(`faults.${fault.type}`, { given: option ? optionLabel(option) : fault.given })
    }
    case 'unfit':
    case 'ambiguous':
    case 'no-value':
      return t(`faults.${fault.type}`, { ...fault, fits: spelt(fault.fits) })
    case 'unfit-pick':
    case 'wrong-player':
      return t(`faults.${fault.type}`, { ...fault, fits: spelt(fault.fits) })
    case 'line-short':
      return t('faults.line-short', { ...fault, fits: spelt(fault.fits) })
    case 'not-whole':
    case 'unlabelled':
    case 'line-over':
    case 'card-numbers':
      return t(`faults.${fault.type}`, fault)
    case 'out-of-range':
      return t('faults.out-of-range', fault)
    case 'misspelt':
      return t('faults.misspelt', fault)
    case 'no-such-leader':
      return t('faults.no-such-leader', fault)
    case 'too-few-cards':
      return t('faults.too-few-cards', fault)
    case 'card-count':
      return t('faults.card-count', fault)
    default:
      return t(`faults.${fault.type}`)
  }
}

/** The notation takes its words in any language. A list with any other word holds players' names. */
function spelt(fits: readonly string[]): string {
  const words = new Map<string, string>([
    ...FACTIONS.map((faction) => [faction, factionName(faction)] as const),
    ...OPTION_NAMES.map((name) => [name, optionLabel(name)] as const),
    ...OPTION_NAMES.flatMap(valueWords),
    ['leader', t('board.leader')],
    ['Leader:', t('records.format.lines.leader.label')],
  ])
  const translated = fits.map((fit) => fit.split('+').map((id) => words.get(id)))
  const list = translated.flat().includes(undefined) ? fits : translated.map((ids) => ids.join('+'))
  return new Intl.ListFormat(language.value, { style: 'narrow' }).format(list)
}
