/** Typed text, reduced to what the notation reads. */
export interface Simplified {
  readonly typed: string
  /** Letters and digits, with one sign for each run of anything else: `>`, `,` or a space. */
  readonly text: string
  /** Where each of its characters, and its end, stand in what was typed. */
  readonly offsets: readonly number[]
}

/** Weakest first. An arrow parts a market from its picks, and no term reaches over a comma. */
const BREAKS = ' ,>'
const LONGEST_LIGATURE = 4
const KATAKANA_TO_HIRAGANA = -0x60

/** One character at a time, as normalising a long run of accents is quadratic. */
function plain(character: string): string {
  return character
    .normalize('NFKD')
    .slice(0, LONGEST_LIGATURE)
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/\p{Default_Ignorable_Code_Point}|ー/gu, '')
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA))
    .replace(/[^\p{L}\p{N}]/gu, (sign) =>
      /[>|→⇒➡▶»]/.test(sign) ? '>' : /[,;+、。]/.test(sign) ? ',' : ' ',
    )
}

const ASCII = Array.from({ length: 128 }, (_, code) => plain(String.fromCharCode(code)))

/** Without capitals, accents and width, and with katakana as hiragana. */
export function simplify(typed: string): Simplified {
  const units: string[] = []
  const offsets: number[] = []
  let offset = 0
  for (const character of typed) {
    for (const unit of (ASCII[character.charCodeAt(0)] ?? plain(character)).split('')) {
      const now = BREAKS.indexOf(unit)
      const before = BREAKS.indexOf(units.at(-1) ?? ' ')
      if (now < 0 || before < 0) {
        units.push(unit)
        offsets.push(offset)
      } else if (now > before && units.length > 0) units[units.length - 1] = unit
    }
    offset += character.length
  }
  return { typed, text: units.join(''), offsets: [...offsets, offset] }
}

export function isBreak(unit: string | undefined): boolean {
  return unit === undefined || BREAKS.includes(unit)
}

/** A word or name, as it is looked for in simplified text. */
export function lettersOf(word: string): string {
  return simplify(word).text.replace(/[ ,>]$/, '')
}
