import type { Attack, Position } from '@nobunaga/engine'
import * as log from '@nobunaga/words'
import { words } from '../../base/words/i18n.ts'
import type { Step } from '../steps.ts'
import type { Voice } from './names.ts'

export { factionName, moveLabel, nameOf, phaseLabel, type Voice } from './names.ts'

// The log's sentences, in the language on screen.

export function stepSentences(voice: Voice, step: Step): string[] {
  return log.stepSentences({ words, voice }, step)
}

export function scorerList(voice: Voice, attack: Attack): string {
  return log.scorerList({ words, voice }, attack)
}

export function verdict(voice: Voice, position: Position): string {
  return log.verdict({ words, voice }, position)
}
