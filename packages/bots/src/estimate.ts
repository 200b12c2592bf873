/** An estimate with its 95% interval. */
export interface Estimate {
  readonly value: number
  readonly low: number
  readonly high: number
}

export const Z = 1.96

/** Wilson's interval, which holds near 0 and 1 too. */
export function rate(hits: number, trials: number): Estimate {
  const centre = (hits + Z ** 2 / 2) / (trials + Z ** 2)
  const reach = (Z * Math.sqrt((hits * (trials - hits)) / trials + Z ** 2 / 4)) / (trials + Z ** 2)
  return { value: hits / trials, low: Math.max(0, centre - reach), high: centre + reach }
}
