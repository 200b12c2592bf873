import { candidates, legalMoves, type Game, type Seat } from '@nobunaga/engine'
import { isolated, MISSES_UNTIL_AWAY, type NoticeLanguage } from '@nobunaga/protocol'
import type { GameNews } from '../jobs/kinds.ts'
import { seatNames } from '../table/names.ts'
import type { TableState } from '../table/state.ts'
import { ownSeat, seatsOf } from '../table/table.ts'
import { invitationWording } from './invitation.ts'
import type { Message } from './message.ts'
import { isBeginning, lastChoice, storyOf } from './story.ts'
import { cancelAskers, remindable, takenSeats } from './truth.ts'
import { fill, listOf, timeOf, WORDS } from './words/words.ts'

/** A player, or with `user: null` the whole table. */
export interface Reader {
  readonly user: string | null
  readonly language: NoticeLanguage
}

interface Wording extends Pick<Message, 'lines' | 'until'> {
  readonly headline: string
}

export function compose(news: GameNews, state: TableState, reader: Reader, now: number): Message {
  const { kind, game } = news
  const words = WORDS[reader.language]
  const own = seatsOf(state.table, reader.user)
  const others = seatNames(state).filter((_, seat) => !own.includes(seat))
  const { headline, ...wording } = wordingOf(news, state, reader, now)
  const named = state.table.opened.title
  const title = fill(others.length > 0 ? words.subject : words.plainSubject, {
    title: named ? `${headline} · ${isolated(named)}` : headline,
    names: listOf(reader.language, others),
  })
  const path = `/games/${game}${kind === 'result' ? '/review' : ''}`
  return { kind, game, title, path, ...wording }
}

export function composeTest(language: NoticeLanguage, game: string | null): Message {
  const words = WORDS[language]
  const title = fill(words.plainSubject, { title: words.title.test })
  return { kind: 'test', game, title, lines: [words.test], path: game ? `/games/${game}` : '/' }
}

function wordingOf(news: GameNews, state: TableState, reader: Reader, now: number): Wording {
  const [{ table }, words, names] = [state, WORDS[reader.language], seatNames(state)]
  const nameOf = (user = ''): string => names[ownSeat(table, user) ?? -1] ?? ''
  switch (news.kind) {
    case 'claim': {
      if (news.holder === reader.user)
        return { headline: words.title.ownClaim, lines: [words.ownClaim] }
      const name = nameOf(news.holder)
      return { headline: fill(words.title.claim, { name }), lines: [fill(words.claim, { name })] }
    }
    case 'key':
      return { headline: words.title.key, lines: [words.key] }
    case 'cancel-request': {
      const askers = { names: listOf(reader.language, cancelAskers(table, now).map(nameOf)) }
      return { headline: words.title.cancelRequest, lines: [fill(words.cancelRequest, askers)] }
    }
    case 'stand-in': {
      const seats = takenSeats(table, reader.user)
      const missed = seats.some((seat) => table.chairs[seat]?.away === 'missed')
      const why = missed ? fill(words.missed, { n: MISSES_UNTIL_AWAY }) : words.silent
      return { headline: words.title.standIn, lines: [why, words.comeBack] }
    }
    case 'invitation':
      return invitationWording(news, state, reader)
    case 'removed':
      return { headline: words.title.removed, lines: [words.removed] }
    case 'result':
    case 'cancelled':
      return ending(state, reader)
    default:
      return underWay(news.kind, state, reader, now)
  }
}

function underWay(
  kind: 'start' | 'turn' | 'deadline',
  state: TableState,
  { user, language }: Reader,
  now: number,
): Wording {
  const [{ table }, words, names] = [state, WORDS[language], seatNames(state)]
  const game = table.play?.game
  if (!game || game.turn === null || game.phase === 'finished')
    throw new Error(`Game ${table.id} is not under way`)
  const yours = user !== null && kind !== 'start'
  const awaited = remindable(table).filter((one) => !yours || one.user === user)
  const { seat = game.turn, deadline } = awaited[0] ?? {}
  const name =
    listOf(
      language,
      awaited.map((one) => names[one.seat] ?? ''),
    ) ||
    (names[seat] ?? '')
  const ahead = awaited.some((one) => one.seat !== game.turn)
  const tasks = ahead
    ? { own: words.yourChoice, theirs: words.theirChoice }
    : { own: words.yourTask, theirs: words.task }

  // A table reads of the last choice too. A player knows their own.
  const chosen = lastChoice(table, user)
  const lines = storyOf(state, user === null ? chosen : chosen + 1, language)
  if (game.phase === 'opening' || (chosen < 0 && isBeginning(table)))
    lines.unshift(fill(words.begun, { names: listOf(language, names) }))
  const cards = offer(game, yours ? seat : game.turn, language)
  lines.push(fill(tasks[yours ? 'own' : 'theirs'][game.phase], { name, cards }))
  if (deadline !== undefined && kind !== 'start' && deadline > now)
    lines.push(
      fill(ahead ? words.roundTimeLeft : words.timeLeft, {
        time: timeOf(language, deadline - now),
      }),
    )

  const rest = { lines, until: kind === 'start' ? undefined : deadline }
  if (kind === 'turn' && ahead)
    return {
      headline: yours ? words.title.choice : fill(words.title.theirChoice, { name }),
      ...rest,
    }
  const theirs = kind === 'turn' ? words.title.theirTurn : words.title.theirDeadline
  return { headline: user === null ? fill(theirs, { name }) : words.title[kind], ...rest }
}

/** The pairs, cards or targets among which a seat chooses. */
function offer(game: Game, seat: Seat, language: NoticeLanguage): string {
  const { factions, leaderCard } = WORDS[language]
  const moves = game.phase === 'preparation' ? candidates(game, seat) : legalMoves(game)
  const names = moves.map((move) => {
    if (move.type === 'take-leader') return leaderCard
    const cards = move.type === 'take-pair' ? (game.columns[move.column] ?? []) : [move.faction]
    return cards.map((faction) => factions[faction]).join(' + ')
  })
  return listOf(language, names, 'disjunction')
}

function ending(state: TableState, { user, language }: Reader): Wording {
  const [{ result }, words, names] = [state.table, WORDS[language], seatNames(state)]
  if (!result) return { headline: words.title.cancelled, lines: [] }

  const winners = names.filter((_, seat) => result.winners.includes(seat))
  const own = seatsOf(state.table, user)
  const headline =
    own.length === 1 && own.every((seat) => result.winners.includes(seat))
      ? words.title.won
      : fill(words.title.winners, { names: listOf(language, winners) || words.nobunaga })
  const scores = [
    { name: words.nobunaga, points: result.nobunaga },
    ...result.scores.map((points, seat) => ({ name: names[seat] ?? '', points })),
  ]
    .toSorted((a, b) => b.points - a.points)
    .map((score) => fill(words.score, score))
  const points = fill(words.scores, { scores: listOf(language, scores, 'unit') })
  return { headline, lines: [points, words.review, words.invitation.again] }
}
