import { FACTIONS, OPTION_NAMES } from '@nobunaga/engine'
import { faultText, type RecordFault, type RecordPlace } from '@nobunaga/record'
import { factionName } from '../../board/words/names.ts'
import { language, t } from '../../base/words/i18n.ts'
import { optionLabel, valueWords } from './option-words.ts'

/** Why a file was refused, and where, in the language on screen. */
export function refusalText(fault: RecordFault, place: RecordPlace): string {
  const { move, line, column, field } = place
  const places = [
    move && t('faults.move', { n: move }),
    line && t('faults.line', { n: line }),
    column && t('faults.column', { n: column }),
    field,
  ].filter(Boolean)
  const cause = faultText(fault, t, spelt)
  return places.length > 0 ? t('faults.at', { place: places.join(' · '), cause }) : cause
}

/** The notation takes its words in any language. A list with any other word holds players' names. */
function spelt(fits: readonly string[]): string {
  const words = new Map<string, string>([
    ...FACTIONS.map((faction) => [faction, factionName(faction)] as const),
    ...OPTION_NAMES.map((name) => [name, optionLabel(name)] as const),
    ...OPTION_NAMES.flatMap(valueWords),
    ['leader', t('board.leader')],
    ['Players:', t('records.format.lines.players.label')],
    ['Leader:', t('records.format.lines.leader.label')],
  ])
  const translated = fits.map((fit) => fit.split('+').map((id) => words.get(id)))
  const list = translated.flat().includes(undefined) ? fits : translated.map((ids) => ids.join('+'))
  return new Intl.ListFormat(language.value, { style: 'narrow' }).format(list)
}
