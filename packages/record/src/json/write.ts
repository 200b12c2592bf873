import type { GameRecord } from '@nobunaga/engine'

/** A field or a move to a line, so that a person can read it and a fault can be found by its line. */
export function writeJson({ moves, ...fields }: GameRecord): string {
  const head = Object.entries(fields).map(
    ([name, value]) => `  "${name}": ${JSON.stringify(value)},`,
  )
  const list = moves.map(
    (move, n) => `    ${JSON.stringify(move)}${n + 1 < moves.length ? ',' : ''}`,
  )
  return ['{', ...head, '  "moves": [', ...list, '  ]', '}', ''].join('\n')
}
