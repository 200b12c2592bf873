import { checkSetup, makeRecord, MAX_PLAYERS, MIN_PLAYERS } from '@nobunaga/engine'
import { RECORD_FORMAT, RECORD_VERSION } from '@nobunaga/engine'
import type { GameRecord, ReplayFailure } from '@nobunaga/engine'
import { JsonValue } from './value.ts'
import { readMove } from './moves.ts'
import { readName } from '../names.ts'
import { withOmitted } from './omitted.ts'
import { readRules } from './rules.ts'
import { plainPunctuation } from './spelling.ts'

export function readJson(text: string): GameRecord {
  const root = JsonValue.parse(plainPunctuation(text))
  root.get('format').oneOf([RECORD_FORMAT])
  const version = root.get('version')
  if (version.whole() > RECORD_VERSION) version.refuse({ type: 'newer' })
  version.whole(1, RECORD_VERSION)

  const names = readNames(root.get('players'))
  const setup = {
    players: names.length,
    rules: readRules(root.optional('rules')),
    firstLeader: root.get('firstLeader').whole(),
    deck: root
      .get('deck')
      .items()
      .map((card) => card.faction()),
  }
  const fields = root.get('moves').items()
  const written = fields.map(readMove)
  const failure = checkSetup(setup)
  if (failure) culprit(root, failure).refuse(failure)
  const { moves, stop } = withOmitted(setup, written)
  if (stop) (fields[stop.index] ?? root).refuse(stop.fault, { field: undefined })
  return makeRecord(setup, names, moves)
}

function readNames(players: JsonValue): string[] {
  const items = players.items()
  if (items.length < MIN_PLAYERS || items.length > MAX_PLAYERS)
    players.refuse({ type: 'player-count' })
  return items.map((player) => {
    const field = player.isObject ? player.get('name') : player
    return readName(field.text) ?? field.refuse({ type: 'not-a', kind: 'name' })
  })
}

function culprit(root: JsonValue, failure: ReplayFailure): JsonValue {
  if (failure.type === 'no-such-leader') return root.get('firstLeader')
  return failure.type === 'too-few-cards' ? root.get('rules').get('cards') : root.get('deck')
}
