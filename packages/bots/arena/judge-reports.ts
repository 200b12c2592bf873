import type { GameRecord } from '@nobunaga/engine'
import { judgeGame, summarise, type Choice } from '../src/index.ts'
import type { Cache } from './cache.ts'
import { calibration, forecasts } from './calibration.ts'
import { mixedGame } from './game.ts'
import { opinionOf, reliability, suspects } from './marks.ts'
import { playerNamed } from './players.ts'
import { reviewTime } from './review-time.ts'
import { average, heading, percent, rate, row } from './statistics.ts'
import { TABLE_HEADINGS, type Table } from './tables.ts'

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

export const JUDGE_REPORTS: Record<string, (trial: Trial, names?: string) => Iterable<string>> = {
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
    const marks = reviews.flatMap(({ choices }) => choices.filter(({ mark }) => mark))
    const explained = ({ seat, swings }: Choice): boolean =>
      swings.some(({ subject, differences }) => subject === seat && differences.length > 0)
    const share = <T>(all: readonly T[], holds: (one: T) => boolean): [number, string] => [
      all.length,
      percent(rate(all.filter(holds).length, all.length)),
    ]
    const sampled = marks.filter(({ exact }) => !exact)
    yield heading('Measure', 'Of', 'Share')
    yield row('Players with at most 10 points unplaced', ...share(unplaced, (one) => one <= 0.1))
    yield row('Players with at most 5', ...share(unplaced, (one) => one <= 0.05))
    yield row('Marks with a reason', ...share(marks, explained))
    yield row('The same, before the exact part', ...share(sampled, explained))
  },

  *marks({ tables, cache }, names = MIXED) {
    const opinions = tables
      .flatMap((table) => gamesAt(table, names))
      .flatMap((record) => suspects(record).map((n) => opinionOf(record, n, cache)))
    const { marks, upheld, wrong, found, gap } = reliability(opinions)
    yield heading('Moves', 'Marks', 'Upheld', 'Wrong', 'Found', 'Gap')
    yield row(
      opinions.length,
      marks,
      ...[upheld, wrong, found].map(percent),
      (100 * gap).toFixed(1),
    )
  },
}
