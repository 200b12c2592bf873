import { MAX_PLAYERS, MIN_PLAYERS, moveKey } from '@nobunaga/engine'
import { LIMITS } from '@nobunaga/protocol'
import type { KeyIn, Translate } from '@nobunaga/words'
import type { RecordFault } from './fault.ts'

/**
 * A fault as a sentence, for the command line, the API and the app. `spelt` lists what can be typed
 * in the notation. Moves and values of JSON stay as the file must spell them.
 */
export function faultText(
  fault: RecordFault,
  t: Translate<KeyIn<'faults'>>,
  spelt: (ids: readonly string[]) => string,
): string {
  switch (fault.type) {
    case 'too-deep':
      return t('faults.too-deep', { n: LIMITS.recordDepth })
    case 'too-many-values':
      return t('faults.too-many-values', { n: LIMITS.recordValues })
    case 'too-large':
      return t('faults.too-large', { n: LIMITS.recordBytes / 1024 })
    case 'too-long':
      return t('faults.too-long', { n: LIMITS.notationLength, lines: LIMITS.notationLines })
    case 'not-a':
      return t(`faults.not-a.${fault.kind}`, { n: LIMITS.nameLength })
    case 'not-one-of':
      return t('faults.not-one-of', { ...fault, allowed: fault.allowed.join(', ') })
    case 'out-of-range':
      return t('faults.out-of-range', fault)
    case 'player-count':
      return t('faults.player-count', { min: MIN_PLAYERS, max: MAX_PLAYERS })
    case 'misspelt':
      return t('faults.misspelt', fault)
    case 'no-such-leader':
      return t('faults.no-such-leader', fault)
    case 'too-few-cards':
      return t('faults.too-few-cards', fault)
    case 'too-many-copies':
      return t('faults.too-many-copies', { ...fault, faction: spelt([fault.faction]) })
    case 'out-of-turn':
    case 'illegal-move':
      return t(`faults.${fault.type}`, { ...fault, legal: fault.legal.map(moveKey).join(', ') })
    case 'forced-left-out':
      return t('faults.forced-left-out', { forced: moveKey(fault.forced) })
    case 'not-whole':
    case 'unlabelled':
    case 'line-over':
    case 'card-numbers':
      return t(`faults.${fault.type}`, fault)
    case 'option-twice':
      return t('faults.option-twice', { given: spelt([fault.given]) })
    case 'unfit':
    case 'ambiguous':
    case 'no-value':
      return t(`faults.${fault.type}`, { ...fault, fits: spelt(fault.fits) })
    case 'unfit-pick':
    case 'wrong-player':
      return t(`faults.${fault.type}`, { ...fault, fits: spelt(fault.fits) })
    case 'line-short':
      return t('faults.line-short', { ...fault, fits: spelt(fault.fits) })
    case 'card-count':
      return t('faults.card-count', fault)
    case 'wrong-line':
      return t(`faults.wrong-line.${fault.expected}`)
    default:
      return t(`faults.${fault.type}`)
  }
}
