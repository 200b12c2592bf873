import {
  replay,
  sorted,
  type Attack,
  type Faction,
  type GameRecord,
  type Happening,
  type Position,
  type RecordedMove,
} from '@nobunaga/engine'

/** What lies in one place of the market. */
export type Stall = Faction | 'leader' | null

/** The table after a number of moves, and what the last of them did. */
export interface Step {
  readonly number: number
  readonly position: Position
  readonly move: RecordedMove | null
  readonly happened: readonly Happening[]
  /** The market with its gaps, so that no card shifts under a finger when another is taken. */
  readonly stalls: readonly Stall[]
  /** Those of the whole game so far. */
  readonly attacks: readonly Attack[]
}

/** `steps[n]` is the game after `n` moves. */
export function stepsOf(record: GameRecord): Step[] {
  let stalls: readonly Stall[] = []
  let attacks: readonly Attack[] = []
  return replay(record).steps.map(({ game, happened }, number) => {
    stalls = happened.reduce(restocked, stalls)
    attacks = [...attacks, ...happened.filter((one) => one.type === 'attack')]
    const move = record.moves[number - 1] ?? null
    return { number, position: game, move, happened, stalls, attacks }
  })
}

function restocked(stalls: readonly Stall[], happening: Happening): readonly Stall[] {
  const swap = (from: Stall, to: Stall): Stall[] => stalls.with(stalls.lastIndexOf(from), to)
  switch (happening.type) {
    case 'round-began':
      return sorted(happening.market)
    case 'card-taken':
    case 'card-planned':
      return swap(happening.faction, null)
    case 'leader-card-offered':
      return swap(null, 'leader')
    case 'leader-card-taken':
    case 'leader-card-returned':
      return swap('leader', null)
    default:
      return stalls
  }
}

export function happeningOf<Type extends Happening['type']>(
  step: Step,
  type: Type,
): Extract<Happening, { type: Type }> | undefined {
  return step.happened.find((one): one is Extract<Happening, { type: Type }> => one.type === type)
}
