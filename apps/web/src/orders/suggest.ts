import { FACTIONS, positionOf, type Position, type Ranking, type Seat } from '@nobunaga/engine'

/** The bots' ranking. Where their code cannot be fetched, the factions by their first value. */
export function suggest(position: Position, seat: Seat): Promise<Ranking> {
  const worker = new Worker(new URL('./suggest.worker.ts', import.meta.url), { type: 'module' })
  return new Promise<Ranking>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Ranking>) => resolve(data)
    worker.onerror = () => resolve(byValue(position))
    worker.postMessage({ position: positionOf(position), seat })
  }).finally(() => worker.terminate())
}

function byValue({ rules: { cards } }: Position): Ranking {
  const attacks = FACTIONS.toSorted((a, b) => cards[b].first - cards[a].first)
  return { wishes: [...attacks.map((pick) => ({ pick })), { pick: 'leader' }], attacks }
}
