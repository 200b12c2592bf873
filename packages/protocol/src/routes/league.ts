import { HeadToHead, HeadToHeadQuery, RatingHistory } from '../ratings.ts'
import { MySeasons, NewSeason, Season, SeasonList } from '../seasons.ts'
import { Page } from '../text.ts'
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
} as const satisfies RouteTable
