import { sameMove, type Move, type RecordedMove } from '@nobunaga/engine'
import type { Message } from '@nobunaga/protocol'
import { goesOn, makeLine, type Branch } from '../study/line.ts'

/** The messages at one position. Without moves, it is one of the game. */
export interface Thread extends Branch {
  readonly messages: readonly Message[]
}

type Played = readonly { readonly move?: RecordedMove | null }[]

/** One position has one name: a line leaves the game only with its first other move. */
export function branchOf(played: Played, from: number, moves: readonly Move[] = []): Branch {
  const [first, ...rest] = moves
  const real = played[from + 1]?.move
  return first && real && sameMove(first, real) ? branchOf(played, from + 1, rest) : { from, moves }
}

/** By `makeLine` of their positions. */
export function threadsOf(played: Played, messages: readonly Message[]): Map<string, Thread> {
  const threads = new Map<string, Branch & { messages: Message[] }>()
  for (const message of messages) {
    const branch = branchOf(played, message.move, message.line)
    const thread = threads.get(makeLine(branch)) ?? { ...branch, messages: [] }
    thread.messages.push(message)
    threads.set(makeLine(branch), thread)
  }
  return threads
}

/** Without the lines that another of them goes on from. */
export function longest(lines: readonly Branch[]): Branch[] {
  // In this order, a line is next to one that goes on from it.
  const sorted = lines
    .filter(({ moves }) => moves.length > 0)
    .map((line) => ({ line, key: `${makeLine(line)},` }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ line }) => line)
  return sorted.filter((line, n) => !goesOn(sorted[n + 1] ?? { from: -1, moves: [] }, line))
}
