import { Appearance, Publicity, PublicSeason } from '../clubs.ts'
import { Programs } from '../programs.ts'
import { HeadToHead, HeadToHeadQuery, RatingHistory } from '../ratings.ts'
import { MySeasons, NewSeason, Season, SeasonList } from '../seasons.ts'
import { Page } from '../text.ts'
import { View } from '../view.ts'
import { DONE, IDEMPOTENT, type RouteTable } from './shared.ts'

export const LEAGUE_ROUTES = {
  'POST /groups/:id/seasons': {
    summary: 'Start a season, as an admin. Its first tables start at once',
    description: IDEMPOTENT,
    needs: 'account',
    rate: 'create',
    body: NewSeason,
    reply: { 201: Season },
  },
  'GET /groups/:id/seasons': {
    summary: 'A group’s seasons, and who sits out',
    needs: 'play',
    query: Page,
    reply: { 200: SeasonList },
  },
  'GET /me/seasons': {
    summary: 'The latest season of each of one’s groups, and one’s place in it',
    needs: 'play',
    reply: { 200: MySeasons },
  },
  'GET /groups/:id/seasons/:season': {
    summary: 'A season’s games and standings',
    needs: 'play',
    reply: { 200: Season },
  },
  'POST /groups/:id/seasons/:season/end': {
    summary: 'End a season as it stands, as an admin',
    needs: 'account',
    reply: { 200: Season },
  },
  'PUT /groups/:id/sit-out': {
    summary: 'Sit out the running season, or else the next',
    needs: 'account',
    rate: 'sit-out',
    reply: DONE,
  },
  'DELETE /groups/:id/sit-out': {
    summary: 'Take part in the running season, or else the next',
    needs: 'account',
    rate: 'sit-out',
    reply: DONE,
  },
  'GET /groups/:id/members/:member/ratings': {
    summary: 'A member’s rating, game by game',
    needs: 'play',
    reply: { 200: RatingHistory },
  },
  'GET /groups/:id/members/:member/head-to-head': {
    summary: 'How a member has fared against another in the group’s games',
    needs: 'play',
    query: HeadToHeadQuery,
    reply: { 200: HeadToHead },
  },

  // Clubs
  'PUT /groups/:id/seasons/:season/public': {
    summary: 'Make a season public, as an admin. Each other member’s name waits for their word',
    needs: 'account',
    rate: 'create',
    reply: DONE,
  },
  'DELETE /groups/:id/seasons/:season/public': {
    summary: 'Make a season private again, as an admin. The members’ answers are forgotten',
    needs: 'account',
    rate: 'create',
    reply: DONE,
  },
  'PUT /groups/:id/seasons/:season/appearance': {
    summary: 'Say whether a public season shows one’s name',
    needs: 'account',
    rate: 'create',
    body: Appearance,
    reply: DONE,
  },
  'GET /groups/:id/publicity': {
    summary: 'A group’s public seasons, and who asks to join it',
    needs: 'account',
    reply: { 200: Publicity },
  },
  'GET /clubs/:season': {
    summary: 'A public season',
    description: '404 for one that is not public.',
    needs: 'nothing',
    reply: { 200: PublicSeason },
  },
  'PUT /clubs/:season/request': {
    summary: 'Ask to join the group of a public season',
    needs: 'account',
    rate: 'ask',
    reply: DONE,
  },
  'DELETE /clubs/:season/request': {
    summary: 'Withdraw that request',
    needs: 'account',
    rate: 'ask',
    reply: DONE,
  },
  'POST /groups/:id/requests/:player/approval': {
    summary: 'Let in someone who has asked, as an admin',
    needs: 'account',
    reply: DONE,
  },
  'DELETE /groups/:id/requests/:player': {
    summary: 'Decline someone, as an admin. They cannot ask again, but the link lets them in',
    needs: 'account',
    reply: DONE,
  },

  // Programs
  'PUT /me/program': {
    summary: 'Mark one’s account as a program, for good',
    needs: 'account',
    rate: 'rename',
    reply: DONE,
  },
  'POST /me/trials': {
    summary: 'Start a game for the table of programs. It counts as lost until it is won',
    description: `403 \`not-a-program\` for an account that is not marked. ${IDEMPOTENT}`,
    needs: 'play',
    rate: 'create',
    reply: { 201: View },
  },
  'GET /programs': {
    summary: 'The table of programs, by their latest trials',
    description: 'Its figures can be ten seconds old.',
    needs: 'nothing',
    rate: 'think',
    reply: { 200: Programs },
  },
} as const satisfies RouteTable
