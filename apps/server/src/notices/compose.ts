import { candidates, legalMoves, type Game, type Seat } from '@nobunaga/engine'
import { isolated, MISSES_UNTIL_AWAY, type NoticeLanguage } from '@nobunaga/protocol'
import { wordsIn } from '@nobunaga/words/all'
import type { GameNews } from '../base/jobs/kinds.ts'
import { invitedNames, seatNames } from '../table/seats/names.ts'
import type { TableState } from '../table/model/state.ts'
import { isPaused, ownSeat, seatsOf } from '../table/model/table.ts'
import { invitationWording } from './invitation.ts'
import type { ComposedNotice } from './message.ts'
import { isBeginning, lastChoice, storyOf } from './story.ts'
import { timeOf } from './time-left.ts'
import { cancelAskers, remindable, takenSeats } from './still-true.ts'

/** A player, or with `user: null` the whole table. */
export interface Reader {
  readonly user: string | null
  readonly language: NoticeLanguage
  /** How many messages of the table's chat the player has not read. */
  readonly unread?: number
}

interface Wording extends Pick<ComposedNotice, 'lines' | 'until'> {
  readonly headline: string
}

export function compose(
  news: GameNews,
  state: TableState,
  reader: Reader,
  now: number,
): ComposedNotice {
  const { kind, game } = news
  const { t, listOf } = wordsIn(reader.language)
  const own = seatsOf(state.table, reader.user)
  const others = seatNames(state).filter((_, seat) => !own.includes(seat))
  const { headline, ...wording } = wordingOf(news, state, reader, now)
  const named = state.table.opened.title
  const title = t(others.length > 0 ? 'messages.subject' : 'messages.plainSubject', {
    title: named ? `${headline} · ${isolated(named)}` : headline,
    names: listOf(others),
  })
  const path = `/games/${game}${kind === 'result' ? '?watch' : ''}`
  const unread = reader.unread ? [t('messages.unread', { n: reader.unread })] : []
  return { kind, game, title, path, ...wording, lines: [...wording.lines, ...unread] }
}

export function composeTest(language: NoticeLanguage, game: string | null): ComposedNotice {
  const { t } = wordsIn(language)
  const title = t('messages.plainSubject', { title: t('messages.title.test') })
  return {
    kind: 'test',
    game,
    title,
    lines: [t('messages.test')],
    path: game ? `/games/${game}` : '/',
  }
}

function wordingOf(news: GameNews, state: TableState, reader: Reader, now: number): Wording {
  const { table } = state
  const { t, listOf } = wordsIn(reader.language)
  const names = seatNames(state)
  const nameOf = (user = ''): string => names[ownSeat(table, user) ?? -1] ?? ''
  switch (news.kind) {
    case 'claim': {
      if (news.holder === reader.user)
        return { headline: t('messages.title.ownClaim'), lines: [t('messages.ownClaim')] }
      const name = nameOf(news.holder)
      return {
        headline: t('messages.title.claim', { name }),
        lines: [t('messages.claim', { name })],
      }
    }
    case 'key':
      return { headline: t('messages.title.key'), lines: [t('messages.key')] }
    case 'cancel-request': {
      const askers = { names: listOf(cancelAskers(table, now).map(nameOf)) }
      return {
        headline: t('messages.title.cancelRequest'),
        lines: [t('messages.cancelRequest', askers)],
      }
    }
    case 'stand-in': {
      const seats = takenSeats(table, reader.user)
      const missed = seats.some((seat) => table.chairs[seat]?.away === 'missed')
      const why = missed
        ? t(`messages.missed.${table.opened.pace ?? 'turns'}`, { n: MISSES_UNTIL_AWAY })
        : t('messages.silent')
      if (isPaused(table)) return paused(reader, [why])
      return { headline: t('messages.title.standIn'), lines: [why, t('messages.comeBack')] }
    }
    case 'invitation':
      return invitationWording(news, state, reader)
    case 'declined': {
      const guests = { names: listOf(invitedNames(state).declined) }
      return { headline: t('messages.title.declined', guests), lines: [t('messages.declined')] }
    }
    case 'removed':
      return { headline: t('messages.title.removed'), lines: [t('messages.removed')] }
    case 'result':
    case 'cancelled':
      return ending(state, reader)
    default:
      return isPaused(table) ? paused(reader) : underWay(news.kind, state, reader, now)
  }
}

function paused({ language }: Reader, why: readonly string[] = []): Wording {
  const { t } = wordsIn(language)
  return { headline: t('messages.title.paused'), lines: [...why, t('messages.paused')] }
}

function underWay(
  kind: 'start' | 'turn' | 'deadline',
  state: TableState,
  { user, language }: Reader,
  now: number,
): Wording {
  const { table } = state
  const { t, listOf } = wordsIn(language)
  const names = seatNames(state)
  const game = table.play?.game
  if (!game || game.turn === null || game.phase === 'finished')
    throw new Error(`Game ${table.id} is not under way`)
  const yours = user !== null && kind !== 'start'
  const awaited = remindable(table).filter((one) => !yours || one.user === user)
  const seat = awaited[0]?.seat ?? game.turn
  const deadlines = awaited.flatMap((one) => one.deadline ?? []).sort((a, b) => a - b)
  // The seat to move may have longer than the round, so a table reads of the next one.
  const deadline = deadlines.find((one) => one > now) ?? deadlines.at(-1)
  const name = listOf(awaited.map((one) => names[one.seat] ?? '')) || (names[seat] ?? '')
  const ahead = awaited.some((one) => one.seat !== game.turn)
  const tasks = ahead
    ? ({ own: 'yourChoice', theirs: 'theirChoice' } as const)
    : ({ own: 'yourTask', theirs: 'task' } as const)

  // A table reads of the last choice too. A player knows their own.
  const chosen = lastChoice(table, user)
  const lines = storyOf(state, user === null ? chosen : chosen + 1, language)
  if (game.phase === 'opening' || (chosen < 0 && isBeginning(table)))
    lines.unshift(t('messages.begun', { names: listOf(names) }))
  const cards = offer(game, yours ? seat : game.turn, language)
  lines.push(t(`messages.${tasks[yours ? 'own' : 'theirs']}.${game.phase}`, { name, cards }))
  if (deadline !== undefined && kind !== 'start' && deadline > now)
    lines.push(
      t(ahead ? 'messages.roundTimeLeft' : 'messages.timeLeft', {
        time: timeOf(language, deadline - now),
      }),
    )

  const rest = { lines, until: kind === 'start' ? undefined : deadline }
  if (kind === 'turn' && ahead)
    return {
      headline: yours ? t('messages.title.choice') : t('messages.title.theirChoice', { name }),
      ...rest,
    }
  const theirs = kind === 'turn' ? 'theirTurn' : 'theirDeadline'
  return { headline: t(`messages.title.${user === null ? theirs : kind}`, { name }), ...rest }
}

/** The pairs, cards or targets among which a seat chooses. */
function offer(game: Game, seat: Seat, language: NoticeLanguage): string {
  const { t, listOf, factionName } = wordsIn(language)
  const moves = game.phase === 'preparation' ? candidates(game, seat) : legalMoves(game)
  const names = moves.map((move) => {
    if (move.type === 'take-leader') return t('messages.leaderCard')
    const cards = move.type === 'take-pair' ? (game.columns[move.column] ?? []) : [move.faction]
    return cards.map(factionName).join(' + ')
  })
  return listOf(names, 'disjunction')
}

/** It keeps the result for the game's page, which plays the last battle first. */
function ending(state: TableState, { language }: Reader): Wording {
  const { play, result } = state.table
  const { t } = wordsIn(language)
  if (!play) return { headline: t('game.cancel.table'), lines: [t('messages.tableCancelled')] }
  if (!result) return { headline: t('messages.title.cancelled'), lines: [] }
  return {
    headline: t('messages.title.result'),
    lines: [t('messages.watch'), t('messages.invitation.again')],
  }
}
