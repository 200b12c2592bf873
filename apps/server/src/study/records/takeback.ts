import { randomUUID } from 'node:crypto'
import { randomInt } from 'node:crypto'
import { replay, shuffled, turnedUp, type Transition } from '@nobunaga/engine'
import { movesFrom, originOf, Refusal } from '@nobunaga/protocol'
import type { StoredGame } from '../../play/games/change.ts'
import type { Games } from '../../play/games/execute.ts'
import { opening } from '../../play/games/open.ts'
import { seatedAt } from '../../play/games/requests.ts'
import { requireHelpAllowed } from '../../table/model/deal.ts'
import type { TableEvent } from '../../table/model/events.ts'
import type { Command } from '../../table/model/state.ts'
import { sourceOf } from '../../table/model/source.ts'
import { recordOf } from '../../table/record.ts'
import { botsOf } from '../../table/seats/rematch.ts'
import { byArrival, requireRunning, requireSeat, type Table } from '../../table/model/table.ts'

/** Replaces a game among bots with a fork from before the player's last choice. */
export async function takeBack(
  games: Games,
  id: string,
  user: string,
  version: number,
): Promise<StoredGame> {
  await seatedAt(games, id, user)
  const replacedBy = randomUUID()
  const cancel: Command = ({ table }) =>
    table.replacedBy ? {} : { events: [{ type: 'cancelled', replacedBy }] }
  const { table } = await games.executeWithNext(id, cancel, {
    id: replacedBy,
    opening: (game) => ({ events: forkBefore(game, user, lastChoice(game.table, user, version)) }),
  })
  return games.store.load(table.replacedBy as string)
}

/** The number of the move to take back. Those that came with a fork were not made here. */
function lastChoice(table: Table, user: string, version: number): number {
  const seat = requireSeat(table, user)
  requireHelpAllowed(table)
  if (botsOf(table).length < table.chairs.length - 1)
    throw new Refusal('takeback-needs-solo', 'Only the one person among bots can take a move back.')

  const { moves } = requireRunning(table)
  const last = moves.findLastIndex(({ move }) => move.seat === seat && move.cause !== 'forced')
  const undone = moves[last]
  if (!undone || last < movesFrom(originOf(sourceOf(table.opened))))
    throw new Refusal('nothing-to-take-back', 'You have made no choice yet.')
  if (undone.version > version)
    throw new Refusal('old-version', `You have moved since version ${version}.`)
  return last
}

/** The same table after `move` moves, with everyone in their seat and the undrawn cards shuffled. */
function forkBefore(source: StoredGame, by: string, move: number): TableEvent[] {
  const { table } = source
  const { setup } = requireRunning(table)
  const record = recordOf(source)
  const moves = record.moves.slice(0, move)
  const { game } = replay({ ...record, deck: setup.deck, moves }).steps[move] as Transition
  const botSeats = byArrival(table).flatMap(([seat, { bot }]) => (bot ? [seat] : []))
  const origin = originOf(sourceOf(table.opened))
  const fork = {
    source: { game: table.id, move, sameDeck: false, takenBack: true, origin },
    seat: requireSeat(table, by),
    draw: table.chairs.map((_, seat) => botSeats.indexOf(seat) + 1),
    firstLeader: setup.firstLeader,
    deck: [...turnedUp(setup, game), ...shuffled(game.deck, (below) => randomInt(below))],
    moves,
  }
  const { pace, moveSeconds, title, rung, cardsOf } = table.opened
  const { players: seats, rules } = setup
  return opening({ by, seats, rules, pace, moveSeconds, title, rung, cardsOf, fork }, botsOf(table))
}
