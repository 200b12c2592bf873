import { shuffled, type Setup } from '@nobunaga/engine'
import type { Rating } from '@nobunaga/protocol'
import {
  NEWCOMER,
  ratingOf,
  skillsAfter,
  type RatedGame,
} from '../../../apps/server/src/league/ratings/rating.ts'
import { Random } from '../src/random.ts'
import { playGame, type Player } from './game.ts'
import { average } from './statistics.ts'

/** One game on each deck, with the seats drawn. Each game's `players` are in the members' order. */
export function league(setups: readonly Setup[], members: readonly (() => Player)[]): RatedGame[] {
  const random = new Random(members.length)
  return setups.map((setup) => {
    const seated = shuffled([...members.keys()], (bound) => random.below(bound))
    const players = seated.map((member) => members[member]!())
    const { scores, nobunaga } = playGame(setup, players).result
    const margins = members.map((_, member) => scores[seated.indexOf(member)]! - nobunaga)
    return {
      rules: setup.rules,
      size: setup.players,
      players: margins.map((margin) => ({ margin })),
    }
  })
}

/** A member's rating after each game, by the server's own rule. */
export function ratingsOf(games: readonly RatedGame[], member: number): Rating[] {
  let skills = games[0]!.players.map(() => NEWCOMER)
  return games.map((game) => {
    skills = skillsAfter(skills, game)
    return ratingOf(skills[member]!)
  })
}

/** Of a member's opponents in one game. A tie is half. */
export function shareBeaten({ players }: RatedGame, member: number): number {
  const scores = players.map(({ margin }) => margin)
  const others = scores.toSpliced(member, 1)
  return average(others.map((other) => (1 + Math.sign(scores[member]! - other)) / 2))
}
