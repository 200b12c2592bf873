import { isolated, picturePath, pictureRows, type View } from '@nobunaga/protocol'
import { wordsIn } from '@nobunaga/words/all'
import type { Preview } from '../../base/http/page.ts'

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const

const list = (names: readonly string[]): string => new Intl.ListFormat('en').format(names)
const counted = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? '' : 's'}`

/** How a link to a game unfurls. It is made from a stranger's view, so it holds no secret. */
export function previewOf(view: View, move: number | undefined): Preview {
  const names = view.players.map((player) => isolated(player.name))
  const game = view.title ? `${isolated(view.title)} · NOBUNAGA` : 'NOBUNAGA'
  if (view.status === 'open') {
    const host = names[view.players.findIndex((player) => player.host)]
    const left = Math.max(0, view.seats - names.length - (view.held?.length ?? 0))
    const free = `${left} of ${view.seats} seats free`
    const goal = wordsIn('en').t(`board.together.${view.rules.victory}`)
    return {
      title: `${host} invites you to ${game}`,
      description: `${goal} ${free}. ${clockOf(view)}.`,
    }
  }
  const position = move !== undefined && move <= view.moveCount ? `, move ${move}` : ''
  return {
    title: `${game}: ${list(names)}${position}`,
    description: stateOf(view, names),
    picture: view.result ? picturePath(view.id) : undefined,
  }
}

/** For the link of a notice, which a chat app must not unfurl as the result. */
export const UNSPOILT: Preview = {
  title: 'NOBUNAGA',
  description: 'Watch the last battle, and see who won.',
}

/** Only for a link with the group's invite. */
export function groupPreviewOf(name: string): Preview {
  return {
    title: `Join ${isolated(name)}`,
    description: 'A group of friends who play the card game NOBUNAGA over days.',
  }
}

function clockOf({ moveSeconds, pace }: View): string {
  if (moveSeconds === null) return 'No clock'
  const each = pace === 'rounds' ? 'a round' : 'a move'
  if (moveSeconds === 86_400) return `24 hours ${each}`
  const [unit, size] = UNITS.find(([, size]) => moveSeconds % size === 0) ?? UNITS[3]
  return `${counted(moveSeconds / size, unit)} ${each}`
}

function stateOf(
  { result, turn, moveCount, waitingFor = [] }: View,
  names: readonly string[],
): string {
  if (!result) {
    if (turn === null) return 'This game was cancelled.'
    const awaited = names.filter((_, seat) => waitingFor.includes(seat))
    const who = awaited.length > 1 ? `${list(awaited)} are to choose` : `${names[turn]} is to move`
    return `${who}, after ${counted(moveCount, 'move')}.`
  }
  const winners = names.filter((_, seat) => result.winners.includes(seat))
  // In the picture's order.
  const scores = pictureRows(result).map(
    ({ who, score }) => `${who === 'nobunaga' ? 'Nobunaga' : names[who]} ${score}`,
  )
  return `${list(winners) || 'Nobunaga'} won. ${scores.join(', ')}.`
}
