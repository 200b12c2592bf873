import { hasCause } from '@nobunaga/engine'
import type { KeyEvent, Moved } from '../model/events.ts'
import { keyFor, keyTo } from './keys.ts'
import { withPart } from '../model/round.ts'
import { moveCount, type SecondKey, type Table } from '../model/table.ts'

export function keyChanges(table: Table, event: KeyEvent, at: number): Partial<Table> {
  const known = keyFor(table, event.claim)
  if (event.type === 'claim-approved') {
    const { claim, user, seat, by } = event
    const approvers = [...(known?.approvers ?? []), by]
    return withKey(table, { claim, user, seat, approvers })
  }
  if (!known) throw new Error(`Game ${table.id} has a key that no one approved`)
  if (event.type === 'key-given') return withKey(table, { ...known, givenAt: at })
  if (event.type === 'key-turned') return withKey(table, { ...known, turnedAt: at })
  return { ...withKey(table, { ...known, ended: event.why }), ...withoutList(table, known) }
}

/** A key has moved once its own choice is played, be it from a list that it sealed. */
export function afterKeyMove(table: Table, move: Moved): Partial<Table> {
  const key = keyTo(table, move.seat)
  if (!key) return {}
  const fromList = hasCause(move, 'sealed', 'standIn') && hasSealed(table, key)
  if (!hasCause(move, 'hand') && !fromList) return {}
  return withKey(table, { ...key, moves: [...(key.moves ?? []), moveCount(table) + 1] })
}

function withKey({ keys }: Table, key: SecondKey): Pick<Table, 'keys'> {
  return { keys: [...keys.filter(({ claim }) => claim !== key.claim), key] }
}

/** A key that has ended makes no more moves, not even those that it sealed. */
function withoutList(table: Table, key: SecondKey): Partial<Table> {
  const { play } = table
  if (!play || !hasSealed(table, key)) return {}
  return { play: { ...play, round: withPart(play.round, key.seat, { seal: undefined }) } }
}

function hasSealed({ play }: Table, { seat, user }: SecondKey): boolean {
  return play?.round.parts[seat]?.seal?.user === user
}
