import type { GameRecord } from '@nobunaga/engine'
import record from '../samples/narrow-defeat.json' with { type: 'json' }

/** A game between strong bots, which Nobunaga narrowly wins. */
export const SAMPLE_GAME = record as GameRecord
