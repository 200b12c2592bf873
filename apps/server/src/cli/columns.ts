const WIDE = /[\p{sc=Han}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u30ff\uff01-\uff60]/gu
const NAME_LETTERS = 12
const FIGURE = /^[-+±]?[\d.]+%?$/

/** In a terminal, a Chinese or Japanese character takes two cells, and an accent none. */
function width(text: string): number {
  return [...text.replace(WIDE, '  ').replace(/\p{M}/gu, '')].length
}

/** A name that is short enough to head a column. */
export function clipped(name: string): string {
  const letters = [...name]
  return letters.length > NAME_LETTERS ? `${letters.slice(0, NAME_LETTERS - 1).join('')}…` : name
}

/** An indented table. A column of figures is aligned to the right. */
export function columns(rows: readonly (readonly string[])[]): string {
  const layout = (rows[0] ?? []).map((_, column) => {
    const cells = rows.map((row) => row[column] ?? '')
    return { size: Math.max(...cells.map(width)), right: cells.some((cell) => FIGURE.test(cell)) }
  })
  const lineOf = (row: readonly string[]): string[] =>
    layout.map(({ size, right }, column) => {
      const cell = row[column] ?? ''
      const gap = ' '.repeat(size - width(cell))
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
