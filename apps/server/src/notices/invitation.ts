import type { NoticeLanguage } from '@nobunaga/protocol'
import { wordsIn } from '@nobunaga/words/all'
import type { InvitationNews } from '../base/jobs/kinds.ts'
import { heldSeats, invitationOf } from '../table/seats/held.ts'
import { accountName, invitedNames } from '../table/seats/names.ts'
import type { TableState } from '../table/model/state.ts'
import type { Table } from '../table/model/table.ts'
import { timeOf } from './time-left.ts'

/** `user` is `null` for the table, which hears of a rematch while it waits for anyone. */
export function isInvitationOpen(
  { by }: InvitationNews,
  user: string | null,
  table: Table,
): boolean {
  return user === null ? heldSeats(table).length > 0 : invitationOf(table, user)?.by === by
}

export function invitationWording(
  { by }: InvitationNews,
  state: TableState,
  { user, language }: { user: string | null; language: NoticeLanguage },
): { headline: string; lines: string[] } {
  const { follows, rules, seats, moveSeconds, pace = 'turns' } = state.table.opened
  const { t, listOf } = wordsIn(language)
  const name = accountName(state, by)
  const terms = moveSeconds
    ? t(`messages.invitation.${pace}`, { n: seats, time: timeOf(language, moveSeconds * 1000) })
    : t('messages.invitation.noClock', { n: seats })
  const held = t('messages.invitation.theirs', { names: listOf(invitedNames(state).held) })
  const asks = follows && by === state.table.opened.by ? 'rematch' : 'title'
  return {
    headline: t(`messages.invitation.${asks}`, { name }),
    lines: [
      terms,
      user === null ? held : t('messages.invitation.yours'),
      t(`board.together.${rules.victory}`),
    ],
  }
}
