import { forecastPick, whenPlayed, type Move } from '@nobunaga/engine'
import type { Sitting } from '../sitting.ts'

export interface PickPoints {
  readonly mine: number
  readonly his: number
}

type Picking = Pick<Sitting, 'position' | 'chooser' | 'counted' | 'ahead' | 'moves'>

/** What a pick changes for the chooser and for Nobunaga, if the hands may be told. */
export function pickPoints(
  { position, chooser, counted, ahead }: Picking,
  move: Move,
): PickPoints | undefined {
  if (!counted) return undefined
  const pick = forecastPick(whenPlayed(position, ahead?.listed ?? [], move), chooser, move)
  return pick && { mine: pick.change.scores[chooser] ?? 0, his: pick.change.nobunaga }
}

/** The points of every pick on offer, where there are several and none differs. */
export function sharedPoints(picking: Picking): PickPoints | undefined {
  const [first, ...others] = picking.moves.map((move) => pickPoints(picking, move))
  const same = others.every((other) => other?.mine === first?.mine && other?.his === first?.his)
  return same && others.length > 0 ? first : undefined
}
