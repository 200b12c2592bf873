import { Z, type Estimate } from '../src/estimate.ts'

export { rate, type Estimate } from '../src/estimate.ts'

export function average(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample, 0) / samples.length
}

/** The samples must be independent, so games that share a deck count as one. */
export function mean(samples: readonly number[]): Estimate {
  const value = average(samples)
  const variance = average(samples.map((sample) => (sample - value) ** 2)) / (samples.length - 1)
  return { value, low: value - Z * Math.sqrt(variance), high: value + Z * Math.sqrt(variance) }
}

/** Of paired samples, by the delta method. */
export function ratio(above: readonly number[], below: readonly number[]): Estimate {
  const value = average(above) / average(below)
  const { low, high } = mean(above.map((sample, at) => sample - value * below[at]!))
  return { value, low: value + low / average(below), high: value + high / average(below) }
}

/** How many of some cases something holds for. */
export interface Share {
  readonly hits: number
  readonly of: number
}

export function share<T>(all: readonly T[], holds: (one: T) => boolean): Share {
  return { hits: all.filter(holds).length, of: all.length }
}

const whole = (figure: number): number => Math.round(100 * figure) + 0

export function percent({ value, low, high }: Estimate): string {
  return `${whole(value)}% (${whole(Math.max(low, 0))}–${whole(Math.min(high, 1))})`
}

/** A difference between two rates, in percentage points. */
export function points({ value, low, high }: Estimate): string {
  return `${whole(value) > 0 ? '+' : ''}${whole(value)} (${whole(low)} to ${whole(high)})`
}

export function times({ value, low, high }: Estimate): string {
  return `${value.toFixed(2)} (${low.toFixed(2)}–${high.toFixed(2)})`
}

export function row(...cells: readonly (string | number)[]): string {
  return `| ${cells.join(' | ')} |`
}

export function heading(...cells: readonly string[]): string {
  return `${row(...cells)}\n${row(...cells.map(() => '---'))}`
}

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1e6
}
