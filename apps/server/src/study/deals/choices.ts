import { deal as dealCards, legalMoves, moveKey, play, type Move } from '@nobunaga/engine'
import { uuidOf, type Db } from '../../base/db/database.ts'
import type { Tables } from '../../base/db/schema.ts'
import type { DealName } from '../../table/model/events.ts'
import type { Table } from '../../table/model/table.ts'

export type ChoiceRow = Tables['deal_choices']

export interface Choice {
  /** Of the move, from 1. */
  readonly number: number
  readonly legal: readonly Move[]
  /** What this one game adds to the tally. */
  readonly row: ChoiceRow
}

/** The choices of a deal's seat in a finished game. Two games share a place until a move differs. */
export function choicesIn({ play: played, result }: Table, { id, seat }: DealName): Choice[] {
  if (!played || !result) return []
  const margin = (result.scores[seat] ?? 0) - result.nobunaga
  const ending = { deal_id: id, players: 1, margins: margin, ahead: Number(margin > 0) }
  const choices: Choice[] = []
  let game = dealCards(played.setup)
  let place = id
  for (const [n, { move }] of played.moves.entries()) {
    const legal = legalMoves(game)
    if (move.seat === seat && legal.length > 1)
      choices.push({ number: n + 1, legal, row: { place, move: moveKey(move), ...ending } })
    game = play(game, move).game
    place = uuidOf(`${place} ${moveKey(move)}`)
  }
  return choices
}

export async function tallyChoices(trx: Db, choices: readonly Choice[]): Promise<void> {
  if (choices.length === 0) return
  await trx
    .insertInto('deal_choices')
    .values(choices.map(({ row }) => row))
    .onConflict((conflict) =>
      conflict.columns(['place', 'move']).doUpdateSet((eb) => ({
        players: eb('deal_choices.players', '+', 1),
        margins: eb('deal_choices.margins', '+', eb.ref('excluded.margins')),
        ahead: eb('deal_choices.ahead', '+', eb.ref('excluded.ahead')),
      })),
    )
    .execute()
}
