import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import type { Font } from 'fontkit'
import { LRUCache } from 'lru-cache'

/** The first that has a sign draws it. Each is a package, which package.json bundles. */
const FAMILIES = ['source-sans-3', 'noto-sans-jp', 'noto-sans-tc', 'noto-sans-sc', 'noto-emoji']
const WEIGHT = 600
const JOINER = /\p{Default_Ignorable_Code_Point}/u

/** A family comes in small files, of which a name needs few. */
interface Subset {
  readonly file: string
  readonly range: RegExp
}

const require = createRequire(import.meta.url)
let subsets: Subset[] | undefined

const opened = new LRUCache<string, Font>({
  max: 16,
  async fetchMethod(file): Promise<Font> {
    const { create } = await import('fontkit')
    const font = create(await readFile(require.resolve(file))) as Font
    return font.getVariation({ wght: WEIGHT })
  },
})

function subsetsOf(family: string): Subset[] {
  const folder = `@fontsource-variable/${family}`
  const ranges = require(`${folder}/unicode.json`) as Record<string, string>
  // The commonest signs are in the last files.
  return Object.entries(ranges)
    .toReversed()
    .map(([name, range]) => ({
      file: `${folder}/files/${family}-${name.replace(/[[\]]/g, '')}-wght-normal.woff2`,
      range: new RegExp(`[${range.replace(/(?:U\+)?([\da-f]+),?/gi, '\\u{$1}')}]`, 'u'),
    }))
}

/** A font that has all of a sign, which may be several code points. */
export async function fontFor(sign: string): Promise<Font | undefined> {
  const parts = Array.from(sign).filter((part) => !JOINER.test(part))
  subsets ??= FAMILIES.flatMap(subsetsOf)
  for (const { file, range } of subsets) {
    if (!parts.every((part) => range.test(part))) continue
    const font = await opened.forceFetch(file)
    if (parts.every((part) => font.hasGlyphForCodePoint(part.codePointAt(0) ?? 0))) return font
  }
  return undefined
}
