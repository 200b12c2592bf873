import { factionsOnOffer } from '@nobunaga/engine'
import { Refusal, type NewSignals, type PastSignals, type Signal } from '@nobunaga/protocol'
import type { Command, TableState } from '../model/state.ts'
import { requireRunning, type Play, type Table } from '../model/table.ts'
import { endKeysTo, requirePlayedSeat } from '../seats/keys.ts'
import { blockedSeats } from '../seats/blocked.ts'

/** A signal is no choice: it answers no clock, and takes no seat back from the stand-in. */
export const giveSignals =
  (user: string, { version, signals: given }: NewSignals): Command =>
  ({ table }) => {
    const seat = requirePlayedSeat(table, user)
    const { game, round } = requireRound(table, version)
    const offered = factionsOnOffer(game)
    const stray = given.find(({ faction }) => !offered.includes(faction))
    if (stray)
      throw new Refusal('not-on-offer', `${stray.faction} is not among ${offered.join(', ')}.`)

    const signals = [...new Map(given.map((signal) => [keyOf(signal), signal])).values()]
    const standing = round.parts[seat]?.signals ?? []
    if (standing.map(keyOf).join() === signals.map(keyOf).join()) return {}
    return { events: [...endKeysTo(table, user), { type: 'signalled', seat, signals }] }
  }

export const showChoices =
  (user: string, version: number): Command =>
  ({ table }) => {
    const seat = requirePlayedSeat(table, user)
    const seal = requireRound(table, version).round.parts[seat]?.seal
    if (seal?.user !== user || seal.moves.length === 0)
      throw new Refusal('nothing-sealed', 'You have sealed no moves for this round.')
    return seal.shown ? {} : { events: [{ type: 'list-shown', seat }] }
  }

export const hideChoices =
  (user: string): Command =>
  ({ table }) => {
    const seat = requirePlayedSeat(table, user)
    const seal = table.status === 'playing' ? table.play?.round.parts[seat]?.seal : undefined
    return seal?.user === user && seal.shown ? { events: [{ type: 'list-hidden', seat }] } : {}
  }

export function pastSignals(state: TableState, viewer: string | null): PastSignals['moves'] {
  const blocked = blockedSeats(state, viewer)
  return (state.table.play?.moves ?? []).flatMap(({ told = [] }, n) => {
    const players = told.filter(({ seat }) => !blocked.includes(seat))
    return players.length > 0 ? { move: n + 1, players } : []
  })
}

function requireRound(table: Table, version: number): Play {
  const play = requireRunning(table)
  const first = play.moves[play.round.moveCount - 1]?.version ?? play.startVersion
  if (version < first || version > table.version)
    throw new Refusal('old-version', `Version ${version} is not of the round in progress.`)
  return play
}

function keyOf({ say, faction }: Signal): string {
  return `${say} ${faction}`
}
