import { FACTIONS } from '@nobunaga/engine'
import { NOBUNAGA, type State } from '../compact/state.ts'
import type { Difference, Outlook } from './findings.ts'
import type { Fate, Trace } from './trace.ts'

/** A move's chances, and how its playouts went. */
export interface Traced extends Outlook {
  readonly trace: Trace
}

/** A score must differ in so many games of ten, and weigh this much of the weightiest. */
const LEAST_TENTHS = 2
const LEAST_WEIGHT = 0.5
/** A contender who took less than this of what the subject lost does not explain the loss. */
const LEAST_STAKE = 0.25

const tenths = (share: number): number => Math.round(10 * share)

/** The one or two scores that best explain why the subject's chance differs between two moves. */
export function differences(
  root: State,
  subject: number,
  instead: Traced,
  played: Traced,
): Difference[] {
  const gain = instead.chances[subject]! - played.chances[subject]!
  /** How much a point for this contender counts towards that gain. */
  function stake(who: number): number {
    if (who === subject) return 1
    if (!root.topGeneral) return who === NOBUNAGA ? -1 : 0
    const chance = (of: Outlook): number => (who === NOBUNAGA ? of.nobunaga : of.chances[who]!)
    // A rival who shares the win after one move, and has it alone after the other, has taken it too.
    const worse = gain > 0 ? played : instead
    const taken = Math.min(1, Math.max((chance(played) - chance(instead)) / gain, chance(worse)))
    return taken >= LEAST_STAKE ? -taken : 0
  }

  const found = [...played.chances.keys(), NOBUNAGA].flatMap((who) =>
    [...root.values.entries()].flatMap(([at, points]) => {
      const faction = at >> 1
      const value = at & 1
      const [withOther, withPlayed] = [instead, played].map(
        ({ trace }) => Math.round(100 * trace.scored(who, faction, value)) / 100,
      ) as [number, number]
      const more = withOther - withPlayed
      const weight = Math.sign(gain) * stake(who) * more * points
      if (weight <= 0 || Math.abs(tenths(withOther) - tenths(withPlayed)) < LEAST_TENTHS) return []
      const sign = Math.sign(more)
      const { through, battle } = causeOf(instead.trace, played.trace, sign, who, faction, subject)
      const difference: Difference = {
        who: who === NOBUNAGA ? 'nobunaga' : who,
        faction: FACTIONS[faction]!,
        value: value === 0 ? 'first' : 'second',
        points,
        instead: withOther,
        played: withPlayed,
        through,
        ...(battle > root.campaign && { later: true }),
      }
      return { difference, weight }
    }),
  )
  const [first, ...rest] = found.sort((a, b) => b.weight - a.weight)
  if (!first) return []
  const { who, faction } = first.difference
  const second = rest.find(
    ({ difference, weight }) =>
      weight >= LEAST_WEIGHT * first.weight &&
      (difference.who !== who || difference.faction !== faction),
  )
  return second ? [first.difference, second.difference] : [first.difference]
}

/** What accounts for at least half of the difference, in the battle where that is largest. */
function causeOf(
  instead: Trace,
  played: Trace,
  sign: number,
  who: number,
  faction: number,
  subject: number,
): { through: Difference['through']; battle: number } {
  const more = (campaign: number, of: number, ...fates: Fate[]): number =>
    instead.met(campaign, of, faction, fates) - played.met(campaign, of, faction, fates)
  const scored = (campaign: number): number => sign * more(campaign, who, 'clear', 'won-tie')
  const battle = scored(1) > scored(2) ? 1 : 2
  const half = scored(battle) / 2

  if (sign * more(battle, who, 'clear', 'won-tie', 'lost-tie', 'short') >= half)
    return { through: 'plan', battle }
  const turned = Math.min(
    sign * more(battle, who, 'won-tie'),
    -sign * more(battle, who, 'lost-tie'),
  )
  if (turned < half) return { through: 'cards', battle }
  const favours = who === subject ? sign > 0 : sign < 0
  const led = favours && more(battle, subject, 'led-tie') >= half
  return { through: led ? 'lead' : 'tie', battle }
}
