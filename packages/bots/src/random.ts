/** Mixes one more whole number into a hash. */
export function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1)
  return mixed ^ (mixed >>> 15)
}

/** A seeded xorshift generator. Whole numbers only, so that every platform draws the same. */
export class Random {
  // In a plain field, 32 bits would be boxed at every draw in a browser.
  private readonly bits = new Int32Array(1)

  constructor(seed: number) {
    this.bits[0] = mix(mix(0x2545f491, seed), 1) || 1
  }

  /** From 0 up to, but not including, a `bound` of at most 1024. */
  below(bound: number): number {
    let bits = this.bits[0]!
    bits ^= bits << 13
    bits ^= bits >>> 17
    bits ^= bits << 5
    this.bits[0] = bits
    return ((Math.imul(bits, 0x2c1b3c6d) >>> 12) * bound) >>> 20
  }

  shuffle(cards: Uint8Array): void {
    for (let last = cards.length - 1; last > 0; last--) {
      const other = this.below(last + 1)
      const card = cards[other]!
      cards[other] = cards[last]!
      cards[last] = card
    }
  }
}
