import { FACTIONS, type Faction } from '@nobunaga/engine'
import type { NotationLine } from './lines.ts'
import { factionsOf, gameWords, type GameWord } from './vocabulary.ts'

export function readCard(line: NotationLine, word: GameWord): Faction {
  const { given } = word
  const fits = factionsOf(word)
  if (fits.length > 1) throw line.fault({ type: 'ambiguous', given, fits }, word)
  if (!fits[0]) throw line.fault({ type: 'unfit', given, fits: FACTIONS }, word)
  return fits[0]
}

export function readCards(line: NotationLine): Faction[] {
  return gameWords(line.body).map((word) => readCard(line, word))
}

/**
 * The cards that a line turns up, and where its picks begin. The cards end at the line's arrow,
 * if it has just one, or else by their number.
 */
export function readTurnedUp(
  line: NotationLine,
  needed: number,
): { cards: Faction[]; next: number } {
  const words = gameWords(line.body)
  const arrows = words.filter(({ after }) => after === '>')
  const cards: Faction[] = []
  let last: GameWord | undefined
  for (const word of words) {
    const { number = 0 } = word
    const isColumnNumber = line.kind === 'opening' && number === cards.length / 2 + 1
    if (last && number > 0 && number <= needed && isTimes(line, last, word))
      cards.push(...Array<Faction>(number - 1).fill(readCard(line, last)))
    else if (arrows.length === 1 ? word === arrows[0] : cards.length >= needed) break
    else if (!isColumnNumber) cards.push(readCard(line, word))
    last = word
  }
  if (cards.length !== needed) throw line.fault({ type: 'card-count', found: cards.length, needed })
  return { cards, next: last?.next ?? 0 }
}

/** As in "Mōri × 2". */
function isTimes({ body }: NotationLine, card: GameWord, count: GameWord): boolean {
  const between = body.slice(card.offset + card.given.length, count.offset)
  return card.number === undefined && /^[x×ｘ]$/i.test(between.trim())
}
