import type { ChoiceSwing, TwoWays, TypicalLine, TypicalLines } from '@nobunaga/bots'
import type { Game } from '@nobunaga/engine'
import { changeOf, scoreAtStake } from '@nobunaga/words/review'
import { onScopeDispose, reactive, ref, shallowRef } from 'vue'

export interface PlayedOut extends Pick<TypicalLines, 'ownDeck' | 'score'> {
  readonly played: TypicalLine
  readonly instead: TypicalLine
}

export interface Lines {
  readonly value: PlayedOut | undefined
  /** The worker could not be loaded. */
  readonly failed: boolean
  retry(): void
}

/** Has the two moves of a swing played out, off the page's thread. `game` is where they were open. */
export function useLines(game: Game, swing: ChoiceSwing): Lines {
  const value = shallowRef<PlayedOut>()
  const failed = ref(false)
  const fell = changeOf(swing, swing.subject) < 0
  const played = swing.sequels?.played ?? [swing.played]
  const instead = swing.sequels?.instead ?? [swing.instead]
  const ways: TwoWays = {
    game,
    subject: swing.subject,
    better: fell ? instead : played,
    worse: fell ? played : instead,
    score: scoreAtStake(swing, game) ?? swing.differences[0],
  }
  let worker: Worker | undefined

  function ask(): void {
    failed.value = false
    worker?.terminate()
    worker = new Worker(new URL('./typical.worker.ts', import.meta.url), { type: 'module' })
    worker.onmessage = ({ data: { better, worse, ...rest } }: MessageEvent<TypicalLines>) => {
      value.value = { ...rest, played: fell ? worse : better, instead: fell ? better : worse }
    }
    worker.onerror = () => (failed.value = true)
    // Vue's proxies cannot be sent.
    worker.postMessage(JSON.parse(JSON.stringify(ways)))
  }
  ask()
  onScopeDispose(() => worker?.terminate())
  return reactive({ value, failed, retry: ask })
}
