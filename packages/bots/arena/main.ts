import { parseArgs } from 'node:util'
import { JUDGE_WORK } from '../src/index.ts'
import { confirmAdvice } from './advice-page.ts'
import { cacheIn } from './cache.ts'
import { fit } from './fit.ts'
import { JUDGE_REPORTS } from './judge-reports.ts'
import { PLAYER_NAMES } from './players.ts'
import { makeDailyPuzzles, makePuzzles } from './puzzles.ts'
import { REPORTS } from './reports.ts'
import { cpuSeconds } from './statistics.ts'
import { TABLE_FLAGS, tablesFor, wholeNumber } from './tables.ts'

const HELP = `Usage: npm run arena "--" COMMAND [options]

  match CHALLENGER FIELD  one challenger in each seat in turn, against the field in that seat
  balance PLAYER          who wins when every seat has this player
  league PLAYER...        the ratings after a league at one table; by default strong, normal, easy
  calibration PLAYER      how often the positions that the judge gives a chance are won
  advice [NAME...]        what it costs normal to ignore each candidate for a piece of advice
  confirm-advice          measures the chosen pieces on fresh decks, and rewrites the page's figures
  speed                   playouts a second, on the engine and on the compact state
  ladder PLAYER           how often this player wins each rung of the ladder
  trial PLAYER            how often this player wins at the table by which programs are ranked
  puzzles                 finds and proves puzzles in seeded games, and rewrites the shipped ones
  daily-puzzles           the same for the puzzles of the day
  review PLAYERS          the CPU time of a game's review
  story PLAYERS           how much a review leaves unplaced
  marks PLAYERS           how sure reviews are, and how marks and errors stand up to ten times the work
  reasons MARKS [DECK]    prints marks as their players read them, one a game, from that deck on
  fit GAMES               fits the instinct afresh on so many games a table, and rewrites its weights

  --players 2,4           from 2 to 5
  --victory top-general   or beat-nobunaga
  --preparation top-up    or full: the second preparation
  --head-start 0          Nobunaga's, up to 20
  --decks 100             for each table
  --effort 100            the judge's work in percent, for calibration and story
  --cache FOLDER          keeps games and judgements for the next run; empty it if the judge changes

The first four options take several values, or "all". Brackets hold 95% intervals.
Players: ${PLAYER_NAMES.join(', ')}.
A number sets a search's work or playouts, as in tree:100000 or flat:50.
PLAYERS are several that share a table, as in random,easy,normal.`

async function run(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: {
      ...TABLE_FLAGS,
      effort: { type: 'string', default: '100' },
      cache: { type: 'string' },
      help: { type: 'boolean' },
    },
    allowPositionals: true,
  })
  const [command, ...words] = positionals
  if (command === undefined || values.help) return console.log(HELP)
  if (command === 'fit') return fit(wholeNumber('GAMES', words[0] ?? ''))
  if (command === 'puzzles') return makePuzzles()
  if (command === 'daily-puzzles') return makeDailyPuzzles()
  if (command === 'confirm-advice') return confirmAdvice(cacheIn(values.cache))
  if (!Object.hasOwn({ ...REPORTS, ...JUDGE_REPORTS }, command))
    throw new RangeError(`There is no command "${command}". See --help.`)
  const trial = {
    tables: tablesFor(values),
    work: (JUDGE_WORK * wholeNumber('--effort', values.effort)) / 100,
    cache: cacheIn(values.cache),
  }
  const lines =
    REPORTS[command]?.(trial.tables, ...words) ?? JUDGE_REPORTS[command]!(trial, ...words)
  for (const line of lines) console.log(line)
  console.log(`\n${cpuSeconds().toFixed(0)} s of CPU time`)
}

try {
  await run()
} catch (error) {
  // `parseArgs` marks its refusals with a code.
  if (!(error instanceof RangeError || (error instanceof Error && 'code' in error))) throw error
  console.error(error.message)
  process.exitCode = 1
}
