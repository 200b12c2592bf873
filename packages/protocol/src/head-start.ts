import type { Options } from '@nobunaga/engine'

/** The head starts that have a name. */
export const HEAD_STARTS = [0, 3, 6, 9, 12] as const
export type HeadStartStep = (typeof HEAD_STARTS)[number]

/**
 * Nobunaga's wins in 100 games against `normal` bots, by number of players and by step. From the
 * arena's `balance normal --players all --victory all --head-start 0,3,6,9,12 --decks 200`.
 */
const WINS: Record<Options['victory'], Partial<Record<number, readonly number[]>>> = {
  'beat-nobunaga': {
    2: [2, 11, 35, 68, 91],
    3: [1, 6, 21, 52, 79],
    4: [2, 14, 33, 59, 88],
    5: [3, 15, 31, 55, 88],
  },
  'top-general': {
    2: [17, 38, 60, 83, 96],
    3: [9, 21, 48, 71, 90],
    4: [11, 25, 56, 82, 92],
    5: [15, 33, 52, 80, 95],
  },
}

/** `undefined` for a table that the arena has not measured. */
export function nobunagaWins(options: Options, players: number): number | undefined {
  if (options.secondPreparation === 'full') return undefined
  const step = HEAD_STARTS.findIndex((points) => points === options.headStart)
  return WINS[options.victory][players]?.[step]
}

export function isHeadStartStep(headStart: number): headStart is HeadStartStep {
  return HEAD_STARTS.some((step) => step === headStart)
}

/** The step above this head start, if there is one. */
export function nextHeadStart(headStart: number): HeadStartStep | undefined {
  return HEAD_STARTS.find((step) => step > headStart)
}
