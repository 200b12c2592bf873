import { deal } from '@nobunaga/engine'
import { adviceCosts } from './advice.ts'
import { balance } from './balance.ts'
import { ladder, trial } from './ladder.ts'
import { league, ratingsOf, shareBeaten } from './league.ts'
import { match } from './match.ts'
import { playerNamed } from './players.ts'
import { speed } from './speed.ts'
import { average, heading, mean, percent, points, rate, row, times } from './statistics.ts'
import { TABLE_HEADINGS, type Table } from './tables.ts'

/** The lines of a Markdown table, each as soon as it is measured. */
export type Report = (tables: readonly Table[], ...players: string[]) => Iterable<string>

export const REPORTS: Record<string, Report> = {
  *match(tables, challenger = 'strong', field = 'baseline') {
    const players = [playerNamed(challenger), playerNamed(field)] as const
    yield heading(...TABLE_HEADINGS, 'Decks', challenger, field, 'Gain', 'Ratio')
    for (const { label, setups } of tables) {
      const found = match(setups, ...players)
      const rates = [found.challenger, found.field].map(percent)
      yield row(...label, setups.length, ...rates, points(found.gain), times(found.ratio))
    }
  },

  *balance(tables, name = 'normal') {
    const player = playerNamed(name)
    yield heading(...TABLE_HEADINGS, 'Games', 'Nobunaga', 'Everyone', 'A player', 'By seat')
    for (const { label, setups } of tables) {
      const found = balance(setups, player)
      const rates = [found.nobunaga, found.everyone, found.player].map(percent)
      yield row(...label, setups.length, ...rates, found.seats.map(percent).join(', '))
    }
  },

  *league(tables, ...given) {
    const order = given.length > 0 ? given : ['strong', 'normal', 'easy']
    yield heading(
      ...TABLE_HEADINGS,
      'Games',
      'Member',
      'Rating',
      'Deviation',
      'Mean rating',
      'Past Nobunaga',
      'Opponents beaten',
    )
    for (const { label, setups } of tables) {
      // Further seats go to the later players, as the first is the slowest.
      const names = Array.from(
        { length: setups[0]!.players },
        (_, n) => order[n] ?? order[1 + ((n - 1) % (order.length - 1))] ?? order[0]!,
      )
      const games = league(setups, names.map(playerNamed))
      for (const [n, name] of names.entries()) {
        const ratings = ratingsOf(games, n)
        const { rating, deviation } = ratings.at(-1)!
        const usual = Math.round(average(ratings.map((one) => one.rating)))
        const beaten = percent(mean(games.map((game) => shareBeaten(game, n))))
        const past = games.filter(({ players }) => players[n]!.margin > 0)
        yield row(
          ...label,
          games.length,
          name,
          rating,
          deviation,
          usual,
          percent(rate(past.length, games.length)),
          beaten,
        )
      }
    }
  },

  ladder: ([table], name) => ladder(table!.setups.length, name),

  trial: ([table], name) => trial(table!.setups.length, name),

  *advice(tables, ...names) {
    const setups = tables.flatMap((table) => table.setups)
    yield heading('Advice', 'Games', 'Heeding it', 'Ignoring it', 'Cost')
    for (const { name, heeding, ignoring, cost } of adviceCosts(setups, names))
      yield row(name, setups.length, percent(heeding), percent(ignoring), points(cost))
  },

  *speed(tables) {
    yield heading(...TABLE_HEADINGS, 'Engine', 'Compact', 'Ratio', 'Fitted and solved')
    for (const { label, setups } of tables) {
      const { engine, compact, fitted } = speed(deal(setups[0]!))
      yield row(...label, engine, compact, (compact / engine).toFixed(0), fitted)
    }
  },
}
