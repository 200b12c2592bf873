import stringWidth from 'string-width'

const NAME_LETTERS = 12
const FIGURE = /^[-+±]?[\d.]+%?$/

/** A name that is short enough to head a column. */
export function clipped(name: string): string {
  const letters = [...name]
  if (letters.length <= NAME_LETTERS) return name
  // The number is all that tells equal names apart.
  const number = /\(\d\)$/.exec(name)?.[0] ?? ''
  return `${letters.slice(0, NAME_LETTERS - 1 - number.length).join('')}…${number}`
}

/** An indented table. A column of figures is aligned to the right. */
export function columns(rows: readonly (readonly string[])[]): string {
  const layout = (rows[0] ?? []).map((_, column) => {
    const cells = rows.map((row) => row[column] ?? '')
    return {
      size: Math.max(...cells.map((cell) => stringWidth(cell))),
      right: cells.some((cell) => FIGURE.test(cell)),
    }
  })
  const lineOf = (row: readonly string[]): string[] =>
    layout.map(({ size, right }, column) => {
      const cell = row[column] ?? ''
      const gap = ' '.repeat(size - stringWidth(cell))
      return right ? gap + cell : cell + gap
    })
  return rows.map((row) => `  ${lineOf(row).join('  ')}`.trimEnd()).join('\n')
}

export function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`
}

export function signed(figure: number, digits = 0): string {
  const size = Math.abs(figure).toFixed(digits)
  return Number(size) === 0 ? size : `${figure < 0 ? '-' : '+'}${size}`
}
