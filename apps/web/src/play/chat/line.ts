import type { Message } from '@nobunaga/protocol'
import { makeLine } from '../../board/lines.ts'

/** The address at which the review shows a message that was added in a line. */
export function commentLink(game: string, { number, move, line = [] }: Message): string {
  const text = makeLine({ from: move, moves: line })
  return `/games/${game}/review?move=${move + line.length}&line=${text}&comment=${number}`
}
