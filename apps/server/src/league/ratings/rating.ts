import type { Rules } from '@nobunaga/engine'
import { FIRST_RATING, type Rating } from '@nobunaga/protocol'
import { rate, rating } from 'openskill'
import { bradleyTerryFull } from 'openskill/models'
import { parLogOdds } from './par.ts'

/** What openskill believes of a player: the likeliest skill, and its standard deviation. */
export interface Skill {
  readonly mu: number
  readonly sigma: number
}

/** What ratings take from a finished game. */
export interface RatedGame {
  readonly rules: Rules
  /** Its seats, whether rated or not. */
  readonly size: number
  /** `margin` is the points above Nobunaga. With `standIn`, the stand-in mostly played. */
  readonly players: readonly { readonly margin: number; readonly standIn?: boolean }[]
}

export const NEWCOMER: Skill = rating()

/** The scale of chess: a lead of 200 points finishes ahead about three times in four. */
const POINTS_A_MU = FIRST_RATING.deviation / NEWCOMER.sigma
/** It takes some twelve opponents, such as six games of three, to get below this. */
const SURE_SIGMA = 6

/** The model's scale, for a player whose rating has settled. */
const MU_A_LOG_ODDS = 6.6

/**
 * The players' skills after a game. A seat that the stand-in mostly played gains nothing, as the
 * win is not its player's. It can still lose, or handing over a bad game would shed it.
 */
export function skillsAfter(skills: readonly Skill[], game: RatedGame): Skill[] {
  const margins = game.players.map(({ margin }) => margin)
  const after =
    game.rules.victory === 'top-general'
      ? byOrder(skills, margins)
      : skills.map((skill, n) => againstNobunaga(skill, (margins[n] as number) > 0, game))
  return after.map((skill, n) => {
    const before = skills[n] as Skill
    return game.players[n]?.standIn && skill.mu > before.mu ? before : skill
  })
}

/** Only the order of the points matters, and ties are ties. */
function byOrder(skills: readonly Skill[], points: readonly number[]): Skill[] {
  const alone = skills.map(({ mu, sigma }) => [{ mu, sigma }])
  return rate(alone, { score: [...points], model: bradleyTerryFull }).flat()
}

/** Neither the friends' results nor a player's spare points enter, so help costs nothing. */
function againstNobunaga(skill: Skill, won: boolean, game: RatedGame): Skill {
  return byOrder([skill, nobunagaAt(game)], won ? [1, 0] : [0, 1])[0] as Skill
}

/** Fixed by the table. If he learnt from results, a friend's win would cheapen my next one. */
function nobunagaAt({ rules, size }: RatedGame): Skill {
  return { mu: NEWCOMER.mu - MU_A_LOG_ODDS * parLogOdds(rules, size), sigma: 0 }
}

export function ratingOf({ mu, sigma }: Skill): Rating {
  return {
    rating: Math.round(FIRST_RATING.rating + POINTS_A_MU * (mu - NEWCOMER.mu)),
    deviation: Math.round(POINTS_A_MU * sigma),
    provisional: sigma > SURE_SIGMA,
  }
}
