import { chooseMove, Random } from '@nobunaga/bots'
import { deal, fullDeck, isStandard, play, resultOf, shuffled } from '@nobunaga/engine'
import type { Options, Rules } from '@nobunaga/engine'
import { LRUCache } from 'lru-cache'

/** How often an `easy` bot among its like outscores Nobunaga, by the number of players. */
const PAR: Record<Options['secondPreparation'], Readonly<Record<number, number>>> = {
  'top-up': { 2: 0.55, 3: 0.44, 4: 0.28, 5: 0.26 },
  full: { 2: 0.66, 3: 0.84, 4: 0.88, 5: 0.87 },
}
/** What each point of his head start takes from the logarithm of those odds. */
const LOG_ODDS_A_POINT = 0.3

/** The seats that bots play to measure other cards. That tells par to within some 0.05. */
const TRIAL_SEATS = 300
const TRIAL_SEED = 1582
/** Cards that only baffle the bots must not make a win worth any amount. */
const LEAST_PAR = 0.1

const measured = new LRUCache<string, number>({ max: 1000 })

/** The logarithm of the odds that a player of the first rating outscores Nobunaga at a table. */
export function parLogOdds(rules: Rules, size: number): number {
  if (isStandard(rules.cards)) {
    const par = PAR[rules.secondPreparation][size] as number
    return logOdds(par) - LOG_ODDS_A_POINT * rules.headStart
  }
  const key = trialOf(rules, size)
  const par = measured.get(key) ?? measure(rules, size)
  measured.set(key, par)
  return logOdds(Math.min(Math.max(par, LEAST_PAR), 1 - LEAST_PAR))
}

/** Tables that have the same share one measurement. */
export function trialOf(rules: Rules, size: number): string {
  return JSON.stringify([rules, size])
}

export function needsTrial({ victory, cards }: Rules): boolean {
  return victory === 'beat-nobunaga' && !isStandard(cards)
}

/** Seeded, so that every server finds the same. */
function measure(rules: Rules, players: number): number {
  const random = new Random(TRIAL_SEED)
  let wins = 0
  for (let seats = 0; seats < TRIAL_SEATS; seats += players) {
    const deck = shuffled(fullDeck(rules.cards, players), (below) => random.below(below))
    let game = deal({ rules, players, firstLeader: 0, deck })
    while (game.turn !== null) game = play(game, chooseMove(game, 'easy')).game
    wins += resultOf(game).winners.length
  }
  return wins / TRIAL_SEATS
}

function logOdds(chance: number): number {
  return Math.log(chance / (1 - chance))
}
