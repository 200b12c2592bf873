import type { Advice } from './pieces.ts'

/** The picture of the advice on the plan: what it holds, and the pick of each way. */
export const PLAN_EXAMPLE = {
  plan: ['mori', 'uesugi', 'mori'],
  ignored: 'takeda',
  heeded: 'uesugi',
} as const

/** A first battle's attack on Mōri: how many each seat and the plan hold. The reader has seat 0. */
export interface Example {
  readonly hands: readonly number[]
  readonly plan: number
  readonly leader: number
}

/** The same attack when the advice was ignored, and when it was heeded. */
export const EXAMPLES: Readonly<
  Record<Exclude<Advice, 'plan'>, Record<'ignored' | 'heeded', Example>>
> = {
  tie: {
    ignored: { hands: [1, 3, 0], plan: 1, leader: 2 },
    heeded: { hands: [2, 3, 0], plan: 1, leader: 2 },
  },
  count: {
    ignored: { hands: [4, 1, 0], plan: 1, leader: 2 },
    heeded: { hands: [3, 2, 0], plan: 1, leader: 2 },
  },
  leader: {
    ignored: { hands: [2, 3, 0], plan: 2, leader: 1 },
    heeded: { hands: [2, 3, 0], plan: 2, leader: 0 },
  },
  starve: {
    ignored: { hands: [2, 2, 0], plan: 2, leader: 1 },
    heeded: { hands: [3, 2, 0], plan: 1, leader: 1 },
  },
  order: {
    ignored: { hands: [1, 0, 2], plan: 1, leader: 2 },
    heeded: { hands: [1, 0, 2], plan: 1, leader: 0 },
  },
}
