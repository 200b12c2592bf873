import { setupOf, type GameRecord } from '@nobunaga/engine'
import { judgeGame, summarise } from '../src/index.ts'
import type { Cache } from './cache.ts'
import { calibration, forecasts } from './calibration.ts'
import { doubtsIn } from './doubts.ts'
import { mixedGame } from './game.ts'
import { judgedSteps, opinionsOn, reliability } from './marks.ts'
import { playerNamed } from './players.ts'
import { markAsShown } from './reasons.ts'
import { reviewTime } from './review-time.ts'
import { average, heading, percent, rate, row, share, type Share } from './statistics.ts'
import { TABLE_HEADINGS, wholeNumber, type Table } from './tables.ts'

/** What the options add to a report on the judge. */
export interface Trial {
  readonly tables: readonly Table[]
  readonly work: number
  readonly cache: Cache
}

const MIXED = 'random,easy,normal'

/** `names` are the kinds of player that share each table, with commas between. */
function gamesAt({ setups }: Table, names: string): GameRecord[] {
  const kinds = names.split(',').map(playerNamed)
  return setups.map((setup, deck) => mixedGame(setup, kinds, deck).record)
}

type Report = (trial: Trial, ...words: string[]) => Iterable<string>

export const JUDGE_REPORTS: Record<string, Report> = {
  *calibration({ tables, work, cache }, name = 'normal') {
    const setups = tables.flatMap((table) => table.setups)
    const games = setups.map((setup) => forecasts(setup, name, work, cache))
    yield heading('Judged', 'Games', 'Won')
    for (const band of calibration(games))
      yield row(`${Math.round(100 * band.judged)}%`, band.games, percent(band.won))
  },

  *review({ tables }, names = MIXED) {
    yield heading(...TABLE_HEADINGS, 'Seconds', 'Slowest stretch')
    for (const table of tables) {
      const games = gamesAt(table, names).map(reviewTime)
      const seconds = average(games.map(({ whole }) => whole))
      const slowest = Math.max(...games.map((game) => game.slowest))
      yield row(...table.label, seconds.toFixed(1), slowest.toFixed(1))
    }
  },

  *story({ tables, work }, names = MIXED) {
    const reviews = tables
      .flatMap((table) => gamesAt(table, names))
      .map((record) => summarise(record, judgeGame(record, work)))
    const unplaced = reviews.flatMap(({ splits }) => splits.map(({ noise }) => Math.abs(noise)))
    yield* shareRows({
      'Players with at most 10 points unplaced': share(unplaced, (one) => one <= 0.1),
      'Players with at most 5': share(unplaced, (one) => one <= 0.05),
    })
  },

  *reasons({ tables, work, cache }, marks = '30', from?: string) {
    const wanted = wholeNumber('MARKS', marks)
    const first = from === undefined ? 0 : wholeNumber('DECK', from)
    const kinds = MIXED.split(',').map(playerNamed)
    let shown = 0
    for (let deck = first; deck < tables[0]!.setups.length; deck++)
      for (const { setups } of tables) {
        const lines = markAsShown(mixedGame(setups[deck]!, kinds, deck).record, work, cache)
        if (lines.length > 0) yield `${++shown}. ${lines.join('\n')}\n`
        if (shown === wanted) return
      }
  },

  *marks({ tables, cache }, names = MIXED) {
    const records = tables.flatMap((table) => gamesAt(table, names))
    const doubts = doubtsIn(records.map((record) => summarise(record, judgedSteps(record, cache))))
    const opinions = records.flatMap((record) =>
      opinionsOn(record, cache).map((one) => ({ record, ...one })),
    )
    const { upheld, wrong, found, covered } = reliability(opinions)
    const withHeadStart = opinions.filter(({ record }) => setupOf(record).rules.headStart > 0)
    yield* shareRows({
      'Told choices whose loss is sure': doubts.sureLosses,
      'The same, with all that they did to others': doubts.sureChanges,
      'Tables wider than 20 points': doubts.wideTables,
      'Chances within their error of a deeper look': covered,
      'The same, with a head start': reliability(withHeadStart).covered,
      'Marks that it upholds': upheld,
      'Marks that it finds wrong': wrong,
      'Its mistakes that are marked': found,
    })
    yield `\nThe widest table is ±${Math.ceil(100 * doubts.widest)} points.`
  },
}

function* shareRows(shares: Record<string, Share>): Iterable<string> {
  yield heading('Measure', 'Count', 'Share')
  for (const [measure, { hits, of }] of Object.entries(shares))
    if (of > 0) yield row(measure, `${hits} of ${of}`, percent(rate(hits, of)))
}
