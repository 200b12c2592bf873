import type { Alternative, JudgedMove, Judgement, Outlook } from '@nobunaga/bots'
import { legalMoves, positionOf, resultOf, sameMove } from '@nobunaga/engine'
import { onScopeDispose, ref, shallowReactive, watchEffect } from 'vue'
import { happeningOf, type Step } from '../../../board/steps.ts'
import type { Room } from './room.ts'

/** The judged moves of a position, best first. */
export interface JudgedMoves {
  readonly exact: boolean
  readonly moves: readonly (JudgedMove & Partial<Alternative>)[]
}

/** Figures for the positions of the line that is followed, by their numbers. */
export interface Figures {
  optionsAt(n: number): JudgedMoves | undefined
  outlookAt(n: number): Outlook | undefined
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
    return choice ? { exact: choice.exact, moves: choice.alternatives } : judged.get(keyOf(n))
  }

  function outlookAt(n: number): Outlook | undefined {
    if (study.isReal(n)) return room.review?.graph.find((point) => point.n === n)
    const step = stepAt(n)
    if (step.position.turn === null) {
      const { scores, winners } = resultOf(step.position)
      const chances = scores.map((_, seat) => Number(winners.includes(seat)))
      return { chances, nobunaga: Number(winners.length === 0) }
    }
    // Unless it turned up cards, a move leads to the figures that it was offered with.
    const offered = optionsAt(n - 1)?.moves.find(
      ({ move }) => step.move && sameMove(move, step.move),
    )
    return offered && !happeningOf(step, 'round-began') ? offered : optionsAt(n)?.moves[0]
  }

  function isWanted(n: number): boolean {
    if (n < 0 || optionsAt(n)) return false
    return legalMoves(stepAt(n).position).length > (study.isReal(n) ? 1 : 0)
  }

  // One position at a time, so that those which were only stepped over are never judged.
  watchEffect(() => {
    const wanted = [study.at, study.at - 1].find(isWanted)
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
