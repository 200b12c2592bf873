import type { Alternative, JudgedMove, Judgement, Measured } from '@nobunaga/bots'
import { legalMoves, positionOf, resultOf, sameMove } from '@nobunaga/engine'
import { onScopeDispose, ref, shallowReactive, watchEffect } from 'vue'
import type { Step } from '../../../board/steps.ts'
import { offeredAt, withChancesOf } from './forced.ts'
import type { Room } from './room.ts'

/** The judged moves of a position, best first. */
export interface JudgedMoves {
  readonly exact: boolean
  readonly moves: readonly (JudgedMove & Partial<Alternative>)[]
}

/** Figures for the positions of the line that is followed, by their numbers. */
export interface Figures {
  optionsAt(n: number): JudgedMoves | undefined
  outlookAt(n: number): Measured | undefined
  /** The judge could not be loaded into this browser. */
  readonly failed: boolean
  retry(): void
}

/** The review's figures where it has them, or else those of a judge in this browser. */
export function useFigures(room: Room): Figures {
  const { study } = room
  const judged = shallowReactive(new Map<string, Judgement>())
  const state = ref<'idle' | 'busy' | 'failed'>('idle')
  const stepAt = (n: number): Step => study.steps[n] as Step
  const keyOf = (n: number): string => JSON.stringify(positionOf(stepAt(n).position))
  let worker: Worker | undefined

  function optionsAt(n: number): JudgedMoves | undefined {
    const choice = study.isReal(n) && room.review?.choices.find(({ move }) => move === n + 1)
    if (choice) return { exact: choice.exact, moves: choice.alternatives }
    const own = judged.get(keyOf(n))
    const offered = own?.moves.length === 1 && offerOf(n)
    if (!own || !offered) return own
    return { ...own, moves: own.moves.map((one) => withChancesOf(offered, one, own.seat ?? 0)) }
  }

  /** Unless it turned up cards, a move leads to the figures that it was offered with. */
  function offerOf(n: number): JudgedMove | undefined {
    const at = offeredAt(study.steps, n)
    if (at === undefined) return undefined
    const made = stepAt(at + 1).move
    return optionsAt(at)?.moves.find(({ move }) => made && sameMove(move, made))
  }

  function outlookAt(n: number): Measured | undefined {
    if (study.isReal(n)) return room.review?.graph.find((point) => point.n === n)
    const step = stepAt(n)
    if (step.position.turn === null) {
      const { scores, winners } = resultOf(step.position)
      const chances = scores.map((_, seat) => Number(winners.includes(seat)))
      return { chances, errors: scores.map(() => 0), nobunaga: Number(winners.length === 0) }
    }
    return offerOf(n) ?? optionsAt(n)?.moves[0]
  }

  function isWanted(n: number): boolean {
    if (n < 0 || optionsAt(n)) return false
    return legalMoves(stepAt(n).position).length > (study.isReal(n) ? 1 : 0)
  }

  // One position at a time, so that those which were only stepped over are never judged.
  watchEffect(() => {
    const shown = [study.at, study.at - 1]
    const offers = shown.flatMap((n) => (study.isReal(n) ? [] : (offeredAt(study.steps, n) ?? [])))
    const wanted = [...offers, ...shown].find(isWanted)
    if (!room.review || wanted === undefined || state.value !== 'idle') return
    const asked = keyOf(wanted)
    state.value = 'busy'
    worker ??= new Worker(new URL('../judgement/judge.worker.ts', import.meta.url), {
      type: 'module',
    })
    worker.onmessage = ({ data }: MessageEvent<Judgement>) => {
      judged.set(asked, data)
      state.value = 'idle'
    }
    worker.onerror = () => {
      stop()
      state.value = 'failed'
    }
    worker.postMessage(JSON.parse(asked))
  })

  function stop(): void {
    worker?.terminate()
    worker = undefined
  }
  onScopeDispose(stop)

  return {
    optionsAt,
    outlookAt,
    get failed() {
      return state.value === 'failed'
    },
    retry: () => void (state.value = 'idle'),
  }
}
