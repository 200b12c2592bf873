import { makeRecord, turnedUp, type GameRecord } from '@nobunaga/engine'
import { Refusal, type Added } from '@nobunaga/protocol'
import { isMove, type Entry } from './model/events.ts'
import { fold } from './evolve.ts'
import { workingKeys } from './seats/keys.ts'
import { seatNames } from './seats/names.ts'
import type { TableState } from './model/state.ts'
import type { Play, Table } from './model/table.ts'

/** The deck ends at the last card turned up, unless the game is finished or came from a file. */
export function recordOf(state: TableState): GameRecord {
  const { play, status, opened } = state.table
  if (!play) throw new Refusal('not-started', 'This game has not started.')
  const whole = status === 'finished' || opened.imported
  const deck = whole ? play.setup.deck : turnedUp(play.setup, play.game)
  const moves = play.moves.map((played) => played.move)
  return makeRecord({ ...play.setup, deck }, seatNames(state), moves)
}

/** What someone who knows the first `known` moves lacks of the record. */
export function addedSince({ setup, game, moves }: Play, known: number): Added {
  const from = Math.min(known, moves.length)
  const cardsFrom = moves[from - 1]?.turned ?? 0
  return {
    from,
    moves: moves.slice(from).map((played) => played.move),
    cardsFrom,
    cards: setup.deck.slice(cardsFrom, setup.deck.length - game.deck.length),
  }
}

/** The table as it was after `n` moves, or `null` if it has not come so far. */
export function tableAfter(id: string, stream: readonly Entry[], n: number): Table | null {
  const kept: Entry[] = []
  let made = -1
  for (const { event, at } of stream) {
    // The result and a hand-over are stored together with the move that brought them about.
    if (made >= n && (isMove(event) || at !== kept.at(-1)?.at)) break
    if (event.type === 'started') {
      const moves = event.moves?.slice(0, n)
      kept.push({ event: { ...event, moves }, at })
      made = moves?.length ?? 0
      if (made < (event.moves?.length ?? 0)) break
    } else {
      kept.push({ event, at })
      if (isMove(event)) made++
    }
  }
  return made === n ? fold(id, null, kept) : null
}

/** An earlier table with today's accounts and keys, as only they may see a seat's past hands. */
export function withSittersOf(today: Table, then: Table): Table {
  const chairs = then.chairs.map((chair, seat) => ({ ...chair, user: today.chairs[seat]?.user }))
  return { ...then, chairs, keys: workingKeys(today) }
}
