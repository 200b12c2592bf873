import { replay, type GameRecord, type Seat } from '@nobunaga/engine'
import type { PlayedLists } from '@nobunaga/protocol'
import type { ToldStep } from '../log.ts'
import type { Speaker, Voice } from '../words.ts'

export type PlayedList = PlayedLists['lists'][number]

/** The game that the sentences are about. */
export interface Told extends Speaker {
  readonly steps: readonly ToldStep[]
  /** The reader's own sealed lists, which words for others leave out. */
  readonly lists?: readonly PlayedList[]
}

export function toldSteps(record: GameRecord): ToldStep[] {
  return replay(record).steps.map(({ game, happened }, n) => ({
    position: game,
    move: record.moves[n - 1] ?? null,
    happened,
  }))
}

export function readerFirst(voice: Voice, seats: readonly Seat[]): Seat[] {
  return seats.toSorted((a, b) => Number(b === voice.viewer) - Number(a === voice.viewer))
}

/** For the inside of a sentence, unless they `begin` it. */
export function namesOf({ words, voice }: Speaker, seats: readonly Seat[], begin = false): string {
  const { listOf, mention, nameOf } = words
  return listOf(readerFirst(voice, seats).map((seat) => (begin ? nameOf : mention)(voice, seat)))
}

export function grouped<T>(items: readonly T[], keyOf: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>()
  for (const item of items) {
    const known = groups.get(keyOf(item))
    groups.set(keyOf(item), known ? [...known, item] : [item])
  }
  return [...groups.values()]
}
