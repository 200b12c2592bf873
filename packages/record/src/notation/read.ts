/*
 * The notation's grammar. A word is a term of any language, and signs only part words.
 *
 *   text     = title* line*
 *   line     = "Players" (name ["(leader)"])+      players.ts
 *            | "Leader" name
 *            | "Rules" (option value | value [option])*      rules.ts
 *            | "Cards" (card number number number)*
 *            | "Deck" card*      cards.ts
 *            | "Opening" ([number] cards)+ [">"] pick*
 *            | "Round" cards+ [">"] pick* ["Nobunaga" card]
 *            | "Battle" pick*
 *   cards    = card ["×" number]
 *   pick     = [name] (card | "leader" | card card | number)      picks.ts
 */
import { checkSetup, columnCount, deal, makeRecord } from '@nobunaga/engine'
import type { Faction, GameRecord, Setup } from '@nobunaga/engine'
import { BadRecord } from '../bad-record.ts'
import { readCards, readTurnedUp } from './cards.ts'
import { COLON, labelFor, LINE_KINDS, onlyLine, type NotationLine } from './lines.ts'
import { readPicks, type Progress } from './picks.ts'
import { readLeader, readPlayers } from './players.ts'
import { readCardTable, readOptions } from './rules.ts'
import { withoutTitle } from './title.ts'

const KIND_OF_PHASE = { opening: 'opening', preparation: 'round', battle: 'battle' } as const

export function readNotation(all: readonly NotationLine[]): GameRecord {
  const playersLine = playersLineOf(all)
  const others = all.filter((line) => line !== playersLine)
  const players = readPlayers(playersLine, others)
  const lines = withoutTitle(all, playersLine, players)
  const stray = lines.find(({ kind }) => !kind)
  if (stray)
    throw stray.fault({ type: 'unlabelled', given: stray.body, fits: LINE_KINDS.map(labelFor) })
  onlyLine(lines, 'players')

  const { names } = players
  const deck: Faction[] = []
  const cardsLine = onlyLine(lines, 'cards')
  const setup: Setup = {
    players: names.length,
    firstLeader: readLeader(onlyLine(lines, 'leader'), players),
    rules: { ...readOptions(onlyLine(lines, 'rules')), cards: readCardTable(cardsLine) },
    deck,
  }
  function turnUp(line: NotationLine, cards: readonly Faction[]): void {
    deck.push(...cards)
    const failure = checkSetup(setup)
    if (failure)
      throw (failure.type === 'too-few-cards' ? (cardsLine ?? line) : line).fault(failure)
  }

  const played = lines.filter(({ kind }) =>
    Object.values(KIND_OF_PHASE).some((one) => one === kind),
  )
  if (played[0]?.kind !== 'opening')
    throw (played[0] ?? lines.at(-1) ?? playersLine).fault({
      type: 'wrong-line',
      expected: 'opening',
    })

  // The cards come first, as a round's last move turns up the next market.
  const rounds = played.map((line) => {
    if (line.kind === 'battle') return { line, from: 0 }
    const count = line.kind === 'opening' ? 2 * columnCount(names.length) : names.length + 1
    const { cards, next } = readTurnedUp(line, count)
    turnUp(line, cards)
    return { line, from: next }
  })
  const deckLine = onlyLine(lines, 'deck')
  if (deckLine) turnUp(deckLine, readCards(deckLine))

  let progress: Progress = { game: deal(setup), moves: [] }
  for (const { line, from } of rounds) {
    const { game, moves } = progress
    if (game.phase === 'finished')
      throw line.fault({ type: 'after-the-end', move: moves.length + 1 })
    const expected = KIND_OF_PHASE[game.phase]
    if (line.kind !== expected) throw line.fault({ type: 'wrong-line', expected })
    progress = readPicks(progress, { line, from, isLast: line === played.at(-1) }, names)
  }
  return makeRecord(setup, names, progress.moves)
}

/** A title may begin with "Players" too. Where no line does, one with a list may have a slip in it. */
function playersLineOf(lines: readonly NotationLine[]): NotationLine {
  const labelled = lines.filter(({ kind }) => kind === 'players')
  const found = labelled.find(({ hasColon }) => hasColon) ?? labelled.at(-1)
  if (found) return found
  const opening = lines.findIndex(({ kind }) => kind === 'opening')
  const unknown = lines.filter(({ kind }, n) => !kind && (opening < 0 || n < opening))
  const slip =
    unknown.findLast(({ text }) => COLON.test(text)) ?? (opening < 0 ? undefined : unknown.at(-1))
  if (!slip) throw new BadRecord({ type: 'no-players' })
  const [given = ''] = slip.body.split(COLON)
  throw slip.fault({ type: 'unfit', given, fits: [labelFor('players')] }, { offset: 0 })
}
