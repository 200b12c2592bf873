import { createHash } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { isSolvable, FACTIONS, legalMoves, play, previewAttack, replay } from '@nobunaga/engine'
import { ranking, sameMove, scorers, turnedUp } from '@nobunaga/engine'
import type { Faction, Game, Move, Rank } from '@nobunaga/engine'
import { judge } from '../src/judge/judge.ts'
import { bestLine } from '../src/judge/solved.ts'
import { answer } from '../src/puzzles/answer.ts'
import { prove, type Proof } from '../src/puzzles/proof.ts'
import {
  digitOf,
  PUZZLES,
  THEMES,
  unpack,
  type Puzzle,
  type Theme,
} from '../src/puzzles/shipped.ts'
import { setupFor } from './deals.ts'
import { mixedGame } from './game.ts'
import { playerNamed } from './players.ts'

const LEVELS = 5
const DAYS = 366
const OF_A_THEME = 80
const MOST_GAMES = 8000
/** A person could not see through many more positions. */
const MOST_POSITIONS = 3000

type Found = Omit<Puzzle, 'level'> & { readonly difficulty: number }
type Levelled = Found & Pick<Puzzle, 'level'>

/** Plays seeded games until every theme has its puzzles, and rewrites the shipped ones. */
export function makePuzzles(): void {
  const found: Found[] = []
  const count = (theme: Theme): number => found.filter((one) => one.theme === theme).length
  for (let deck = 0; deck < MOST_GAMES && found.length < OF_A_THEME * THEMES.length; deck++) {
    // One of each game, or a puzzle would give away its neighbour.
    const puzzle = puzzlesOf(deck).find(({ theme }) => count(theme) < OF_A_THEME)
    if (puzzle) found.push(puzzle)
  }
  const puzzles = found
    .toSorted((a, b) => a.difficulty - b.difficulty)
    .map((puzzle, place) => ({ ...puzzle, level: 1 + Math.floor((LEVELS * place) / found.length) }))
  ship('puzzles', puzzles)
  console.log(THEMES.map((theme) => `${theme}: ${count(theme)}`).join(', '))
}

/** A year of puzzles from other games, at the middle levels of those for practice. */
export function makeDailyPuzzles(): void {
  const floors = PUZZLES.filter(({ level }, n) => level !== PUZZLES[n - 1]?.level).map((puzzle) => {
    const { game } = unpack(puzzle)
    return difficultyOf(game, prove(game, MOST_POSITIONS)!)
  })
  const found: Levelled[] = []
  for (let deck = MOST_GAMES; found.length < DAYS; deck++) {
    const puzzle = puzzlesOf(deck)
      .map((one) => ({ ...one, level: floors.filter((floor) => floor <= one.difficulty).length }))
      .find(({ level }) => level > 1 && level < LEVELS)
    if (puzzle) found.push(puzzle)
  }
  ship('daily-puzzles', found)
}

function ship(name: string, puzzles: readonly Levelled[]): void {
  const lines = puzzles.map((puzzle) => JSON.stringify({ ...puzzle, difficulty: undefined }))
  writeFileSync(new URL(`../samples/${name}.json`, import.meta.url), `[\n${lines.join(',\n')}\n]\n`)
}

function puzzlesOf(deck: number): Found[] {
  const players = 2 + (deck % 4)
  const victory = deck % 5 === 0 ? 'top-general' : 'beat-nobunaga'
  const headStart = deck % 3 === 0 ? 3 : 0
  const setup = setupFor(players, { victory, headStart }, deck)
  const { record } = mixedGame(setup, ['easy', 'instinct'].map(playerNamed), deck >> 2)
  return replay(record).steps.flatMap(({ game }, n) => {
    const proof = hasOneWin(game) && prove(game, MOST_POSITIONS)
    if (!proof) return []
    const cards = turnedUp(setup, game).map((card) => FACTIONS.indexOf(card))
    const moves = record.moves.slice(0, n).map(digitOf)
    const puzzle = {
      players,
      victory,
      headStart,
      deck: cards.join(''),
      moves: moves.join(''),
    } as const
    // By its content, so that what someone has solved keeps its meaning if the set changes.
    const id = createHash('sha256').update(JSON.stringify(puzzle)).digest('hex').slice(0, 8)
    const theme = themeOf(game, proof.solution)
    return theme ? [{ id, theme, ...puzzle, difficulty: difficultyOf(game, proof) }] : []
  })
}

/** A quick sieve, under one way of choosing between equals. */
function hasOneWin(game: Game): boolean {
  if (!isSolvable(game) || legalMoves(game).length < 3) return false
  return judge(game).moves.filter(({ win }) => win === 1).length === 1
}

/** A larger tree is harder, and so is a solution that the bots' instinct passes over. */
function difficultyOf(game: Game, { solution, size }: Proof): number {
  const obvious = sameMove(playerNamed('instinct')().choose(game), solution)
  return Math.log2(size) + (obvious ? 0 : 3)
}

/** By the score that most sets the solution apart from the nearest miss. */
function themeOf(game: Game, solution: Move): Theme | undefined {
  const { why } = answer(game, solution)
  const [difference] = why?.differences ?? []
  if (!why || !difference) return undefined
  const { who, faction, through } = difference
  const [best, missed] = [solution, why.losing].map((move) => rankingAfter(game, move, faction))
  const planned = (ranks: readonly Rank[]): number =>
    ranks.find((rank) => rank.who === 'nobunaga')?.strength ?? 0
  if (who === 'nobunaga' && planned(best!) < planned(missed!)) return 'starve'
  if (solution.type === 'attack' && why.losing.type === 'attack') {
    const [given, other] = [solution, why.losing].map(({ faction }) => previewAttack(game, faction))
    const passed = ![game.turn, other!.nextLeader].includes(given!.nextLeader)
    if (passed && faction !== solution.faction) return 'lead'
  }
  const without = scorers({ ranking: missed! })
  const gainers = scorers({ ranking: best! }).filter((one) => !without.includes(one))
  if (who === 'nobunaga' && gainers.length > 0 && !gainers.includes(game.turn!)) return 'rival'
  if (!gainers.includes(game.turn!) || through === 'plan') return undefined
  return through === 'cards' ? 'numbers' : 'tie'
}

/** How the attack on a faction goes under best play after a move. */
function rankingAfter(start: Game, first: Move, faction: Faction): Rank[] {
  let game = start
  for (const move of bestLine(start, first).moves) {
    if (move.type === 'attack' && move.faction === faction) return ranking(game, faction)
    game = play(game, move).game
  }
  return []
}
