import { moveKey, type Move } from '@nobunaga/engine'

/** A move in an address. */
export function wordOf(move: Move): string {
  return moveKey(move).replace(' ', '-')
}

/** For an address, such as `12,attack-mori,attack-takeda`. */
export function makeLine({ from, moves }: { from: number; moves: readonly Move[] }): string {
  return [from, ...moves.map(wordOf)].join()
}
