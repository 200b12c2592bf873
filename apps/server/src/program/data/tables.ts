import type { Tables } from '../../base/db/schema.ts'
import { JOB_ORIGINS } from '../../base/jobs/kinds.ts'
import { exportAppearances } from '../../league/clubs/publicity.ts'
import { exportRequests } from '../../league/clubs/requests.ts'
import { exportRatings } from '../../league/ratings/store.ts'
import { eraseFromSeasons, exportSeasons } from '../../league/seasons/store.ts'
import { eraseChannels, exportChannels, exportPrompt } from '../../notices/personal.ts'
import { blocksOf, eraseBlocks } from '../../people/accounts/blocks.ts'
import { cardValuesOf } from '../../people/accounts/card-values.ts'
import { passkeyOfferOf, passkeysOf } from '../../people/accounts/passkeys/store.ts'
import { eraseName, exportAccount } from '../../people/accounts/personal.ts'
import { exportSighting } from '../../people/accounts/sightings.ts'
import { exportLinks, signInsOf } from '../../people/accounts/sign-in-list.ts'
import { eraseFromGroups, exportGroups } from '../../people/groups/personal.ts'
import { exportHoliday } from '../../play/availability/holidays.ts'
import { quietHoursOf } from '../../play/availability/quiet-hours.ts'
import { exportMarks, exportMessages, exportNotes } from '../../play/chat/personal.ts'
import { dropClaims, exportClaims } from '../../play/claims/claims.ts'
import { eraseFromGames, exportGames, exportVisits } from '../../play/games/personal.ts'
import { exportAttempts } from '../../study/deals/attempts.ts'
import { exportAttendances } from '../../play/matches/attendance.ts'
import { exportLadder } from '../../study/ladder/climbed.ts'
import { exportMistakes, exportPerformances, exportRetries } from '../../study/mistakes/personal.ts'
import { resultsOf } from '../../study/puzzles/results.ts'
import { onLeft } from '../hosting/on-left.ts'
import { eraseFromLog, exportActs } from '../moderation/log.ts'
import { moderatorSince } from '../moderation/moderators.ts'
import { eraseReports, exportReports } from '../moderation/reporting.ts'
import { dealsCheck, gamesCheck, groupsCheck, jobsCheck, reviewsCheck } from './checks.ts'
import type { Eraser, Policy } from './policy.ts'

type OwnedTable = {
  [Name in keyof Tables]: Tables[Name] extends { user_id: string } ? Name : never
}[keyof Tables]

function ownRowsOf(table: OwnedTable): Eraser {
  return (trx, user) => trx.deleteFrom(table).where('user_id', '=', user).execute()
}

const NAMES_NO_ONE = { notExported: 'It names no one.', notErased: 'It names no one.' }

/**
 * What each table holds, and how it is exported, erased, checked and rebuilt. All four go through
 * the tables in this order, so a table comes after those that it is derived from.
 */
export const TABLES: { readonly [Name in keyof Tables]: Policy<Tables[Name]> } = {
  migrations: { holds: 'source', ...NAMES_NO_ONE },
  uptimes: { holds: 'source', ...NAMES_NO_ONE },

  users: { holds: 'source', exports: { user: exportAccount }, erase: eraseName },
  sign_ins: {
    holds: 'source',
    exports: { signIns: (db, user) => signInsOf(db, user) },
    erase: ownRowsOf('sign_ins'),
  },
  sign_in_links: {
    holds: 'source',
    exports: { signInLinks: exportLinks },
    erase: ownRowsOf('sign_in_links'),
  },
  passkeys: { holds: 'source', exports: { passkeys: passkeysOf }, erase: ownRowsOf('passkeys') },
  passkey_challenges: { holds: 'source', ...NAMES_NO_ONE },
  passkey_offers: {
    holds: 'source',
    exports: { passkeyOffer: passkeyOfferOf },
    erase: ownRowsOf('passkey_offers'),
  },
  card_values: {
    holds: 'source',
    exports: { cardValues: cardValuesOf },
    erase: ownRowsOf('card_values'),
  },
  sightings: {
    holds: 'source',
    exports: { lastSeen: exportSighting },
    erase: ownRowsOf('sightings'),
  },
  blocks: { holds: 'source', exports: { blocked: blocksOf }, erase: eraseBlocks },
  holidays: { holds: 'source', exports: { away: exportHoliday }, erase: ownRowsOf('holidays') },
  quiet_hours: {
    holds: 'source',
    exports: { quietHours: quietHoursOf },
    erase: ownRowsOf('quiet_hours'),
  },

  groups: {
    holds: 'source',
    notExported: 'Its name is given with the membership.',
    notErased: 'It belongs to its members. Its name goes when the last of them does.',
  },
  // Before the channels, as it passes a group's webhook on.
  group_members: {
    holds: 'source',
    exports: { groups: exportGroups },
    erase: (trx, user, now) => eraseFromGroups(trx, user, now, onLeft),
  },

  events: {
    holds: 'source',
    check: gamesCheck,
    exports: { games: exportGames },
    notErased: 'A game belongs to all its players, and its events hold ids in place of names.',
  },
  games: {
    holds: { sourceColumns: ['id', 'revision', 'guests', 'repeats'] },
    check: gamesCheck,
    notExported: 'The names of guests are given in the record, once a game has one.',
    eraseAfter: eraseFromGames,
  },
  players: {
    holds: 'derived',
    check: gamesCheck,
    exports: { ladder: exportLadder },
    notErased: 'It follows from the events, and holds no name.',
  },
  table_codes: { holds: 'source', ...NAMES_NO_ONE },
  visits: { holds: 'source', exports: { seen: exportVisits }, erase: ownRowsOf('visits') },
  next_tables: { holds: 'source', ...NAMES_NO_ONE },
  attendances: {
    holds: 'source',
    exports: { attendances: exportAttendances },
    erase: ownRowsOf('attendances'),
  },
  claims: { holds: 'source', exports: { claims: exportClaims }, erase: dropClaims },
  notes: { holds: 'source', exports: { notes: exportNotes }, erase: ownRowsOf('notes') },

  // Its counter has also counted the messages that are gone, so no number is used twice.
  chats: { holds: 'source', ...NAMES_NO_ONE },
  chat_messages: {
    holds: 'source',
    exports: { messages: exportMessages },
    erase: ownRowsOf('chat_messages'),
  },
  chat_marks: {
    holds: 'source',
    exports: { chatsRead: exportMarks },
    erase: ownRowsOf('chat_marks'),
  },

  deals: { holds: 'source', exports: { deals: exportAttempts }, notErased: 'It names no one.' },
  deal_tallied: { holds: 'derived', check: dealsCheck, ...NAMES_NO_ONE },
  deal_choices: { holds: 'derived', check: dealsCheck, ...NAMES_NO_ONE },
  deal_spreads: { holds: 'derived', check: dealsCheck, ...NAMES_NO_ONE },

  moderators: {
    holds: 'source',
    exports: { moderator: moderatorSince },
    erase: ownRowsOf('moderators'),
  },
  reports: { holds: 'source', exports: { reports: exportReports }, erase: eraseReports },
  report_messages: {
    holds: 'source',
    notExported: 'It copies messages, and which ones would give the reporter away.',
    erase: ownRowsOf('report_messages'),
  },
  moderation_log: { holds: 'source', exports: { moderation: exportActs }, erase: eraseFromLog },

  judgements: { holds: 'derived', check: reviewsCheck, ...NAMES_NO_ONE },
  performances: {
    holds: 'derived',
    check: reviewsCheck,
    exports: { performances: exportPerformances },
    erase: ownRowsOf('performances'),
  },
  mistakes: {
    holds: 'derived',
    check: reviewsCheck,
    exports: { mistakes: exportMistakes },
    erase: ownRowsOf('mistakes'),
  },
  retries: { holds: 'source', exports: { retries: exportRetries }, erase: ownRowsOf('retries') },
  puzzle_results: {
    holds: 'source',
    exports: { puzzles: resultsOf },
    erase: ownRowsOf('puzzle_results'),
  },

  ratings: {
    holds: 'derived',
    check: groupsCheck,
    exports: { ratings: exportRatings },
    notErased: 'They hold no name, and the others’ ratings stand on them.',
  },
  // Its plan was drawn by chance, and its final standings are a record.
  seasons: {
    holds: 'source',
    check: groupsCheck,
    notExported: 'A player’s place is given with their entry.',
    notErased: 'Its places hold no name, and stay as the games do.',
  },
  season_players: { holds: 'source', exports: { seasons: exportSeasons }, erase: eraseFromSeasons },
  // A table is dealt before its game exists. From then on, that game's opening can restore it.
  season_tables: {
    holds: 'source',
    check: groupsCheck,
    notExported: 'Its games are given with the others.',
    notErased: 'It holds no name, and stays as the games do.',
  },
  public_seasons: { holds: 'source', ...NAMES_NO_ONE },
  appearances: {
    holds: 'source',
    exports: { appearances: exportAppearances },
    erase: ownRowsOf('appearances'),
  },
  join_requests: {
    holds: 'source',
    exports: { joinRequests: exportRequests },
    erase: ownRowsOf('join_requests'),
  },

  channels: { holds: 'source', exports: { channels: exportChannels }, erase: eraseChannels },
  notice_prompts: {
    holds: 'source',
    exports: { noticePrompt: exportPrompt },
    erase: ownRowsOf('notice_prompts'),
  },
  // What has been told, which keeps a job that is planned anew from telling it again.
  notice_stages: { holds: 'source', ...NAMES_NO_ONE },
  notice_quotas: { holds: 'source', ...NAMES_NO_ONE },
  push_keys: { holds: 'source', ...NAMES_NO_ONE },

  jobs: {
    holds: { byKind: JOB_ORIGINS },
    check: jobsCheck,
    notExported: 'It is work that the server has yet to do.',
    notErased: 'A job holds ids alone, and is gone once it has run.',
  },
}

export const POLICIES = Object.values(TABLES)
