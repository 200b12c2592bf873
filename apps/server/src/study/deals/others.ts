import { moveKey } from '@nobunaga/engine'
import { Refusal, type OthersChoices } from '@nobunaga/protocol'
import { among } from '../../base/db/database.ts'
import type { GameContext } from '../../play/games/requests.ts'
import { isCompared } from '../../table/model/deal.ts'
import type { Table } from '../../table/model/table.ts'
import { choicesIn, type Choice, type ChoiceRow } from './choices.ts'
import { isTallied, tallyAttempt } from './tally.ts'

/** It reads a row for each move that was chosen at this game's places, however many chose it. */
export async function othersChoices(
  { database: { db }, games }: GameContext,
  table: Table,
): Promise<OthersChoices> {
  const { deal } = table.opened
  if (!table.result) throw new Refusal('not-over', 'Only a finished game is compared with others.')
  if (!deal) return { choices: [] }
  // It is taken out of the tally below, so it must be in it.
  if (isCompared(table) && !(await isTallied(db, table.id))) await tallyAttempt(db, table)

  const own = choicesIn(table, deal)
  const places = own.map(({ row }) => row.place)
  const tallied = await db
    .selectFrom('deal_choices')
    .selectAll()
    .where('place', 'in', among(places, 'uuid'))
    .execute()
  // Whoever sent a challenge stood there too.
  const first = deal.game ? choicesIn((await games.store.load(deal.game)).table, deal) : []
  const rows = [
    ...tallied,
    ...first.map(({ row }) => row),
    ...(isCompared(table) ? own.map(({ row }) => takenOut(row)) : []),
  ]
  return { choices: own.map((choice) => ({ number: choice.number, others: at(choice, rows) })) }
}

function takenOut(row: ChoiceRow): ChoiceRow {
  return { ...row, players: -row.players, margins: -row.margins, ahead: -row.ahead }
}

function at(
  { legal, row: { place } }: Choice,
  rows: readonly ChoiceRow[],
): OthersChoices['choices'][number]['others'] {
  return legal
    .flatMap((move) => {
      const alike = rows.filter((row) => row.place === place && row.move === moveKey(move))
      const total = (column: 'players' | 'margins' | 'ahead'): number =>
        alike.reduce((sum, row) => sum + row[column], 0)
      const players = total('players')
      if (players < 1) return []
      return { move, players, margin: total('margins') / players, ahead: total('ahead') }
    })
    .toSorted((a, b) => b.players - a.players)
}
