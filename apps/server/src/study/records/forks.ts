import { setupOf, shuffled } from '@nobunaga/engine'
import { turnedUp, withWholeDeck } from '@nobunaga/engine'
import { Refusal, type NewFork } from '@nobunaga/protocol'
import type { StoredGame } from '../../play/games/change.ts'
import { opening } from '../../play/games/open.ts'
import { badFields } from '../../base/http/validate.ts'
import { playLine } from '../../table/line.ts'
import { notPassedOn, secretOf } from '../../table/model/deal.ts'
import type { TableEvent } from '../../table/model/events.ts'
import type { Moment } from '../../table/model/state.ts'
import { recordOf } from '../../table/record.ts'

/** The events that open a table at a position of a finished or imported game. Only its moves come along. */
export function forkOf(
  source: StoredGame,
  by: string,
  wish: NewFork,
  { now, chance }: Moment,
): TableEvent[] {
  if (!source.table.result && !source.table.opened.imported)
    throw new Refusal('not-over', 'Only a finished or an imported game can be forked.')
  const { move, line = [], sameDeck = false, bots = [], pace, moveSeconds } = wish
  const record = withWholeDeck(recordOf(source))
  if (move > record.moves.length)
    throw new Refusal('no-such-position', `This game has no position ${move}.`)

  const { moves, game } = playLine(record, move, line)
  if (game.turn === null) throw new Refusal('not-running', 'The game is over at that position.')

  const setup = setupOf(record)
  const { players: seats, rules, firstLeader } = setup
  const { seat = game.turn } = wish
  if (seat >= seats) throw new Refusal('no-such-seat', `This game has no seat ${seat}.`)
  if (bots.length >= seats)
    throw badFields({ field: 'bots', cause: `must leave one of the ${seats} seats for you` })

  const cardsOf = secretOf(source.table, now)
  // A seat left free could be listed, or given to someone who has yet to play the deal.
  if (cardsOf && bots.length < seats - 1) throw notPassedOn()

  const deck = sameDeck ? setup.deck : [...turnedUp(setup, game), ...shuffled(game.deck, chance)]
  const fork = { source: { game: source.table.id, move, sameDeck }, seat, firstLeader, deck, moves }
  const table = { by, seats, rules, pace, moveSeconds: moveSeconds ?? undefined, cardsOf, fork }
  return opening(
    table,
    bots.map((bot) => ({ bot })),
  )
}
