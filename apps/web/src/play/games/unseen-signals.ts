import type { Signal, View } from '@nobunaga/protocol'
import { watch } from 'vue'
import { remembered } from '../../base/ui/remembered.ts'
import { t } from '../../base/words/i18n.ts'
import { choruses, chorusLine } from '../../board/signals.ts'

/** The board has them all, and more sentences in the recap would push it off a phone. */
const RECAPPED = 2
/** How many signals a browser remembers having shown, over all games. */
const REMEMBERED = 300

function keyOf({ id, you, board }: View, seat: number, { faction, say }: Signal): string {
  return [id, you, board?.phase, board?.campaign, board?.round, seat, faction, say].join()
}

/** Notes the signals that are in sight. The result gives the keys of those not noted before. */
export function useUnseenSignals(view: () => View): () => string[] {
  const seen = remembered(
    'signals-seen',
    (stored): unknown[] => (Array.isArray(stored) ? stored : []),
    { shared: true },
  )

  function take(): string[] {
    if (view().you === null) return []
    const unseen = view()
      .players.flatMap(({ yours, signals = [] }, seat) =>
        yours ? [] : signals.map((signal) => keyOf(view(), seat, signal)),
      )
      .filter((key) => !seen.value.includes(key))
    if (unseen.length > 0 && !document.hidden)
      seen.value = [...seen.value, ...unseen].slice(-REMEMBERED)
    return unseen
  }

  watch(view, take)
  return take
}

/** Those of the signals with these keys that lie on what is still on offer. */
export function missedSignals(view: View, keys: readonly string[]): string[] {
  const { players, board } = view
  const others = players.map(({ signals }, seat) => ({
    signals: signals?.filter((signal) => keys.includes(keyOf(view, seat, signal))),
  }))
  const all = board ? choruses(others, board) : []
  const lines = (all.length > RECAPPED ? all.slice(0, RECAPPED - 1) : all).map((chorus) =>
    chorusLine(players, chorus),
  )
  const n = all.length - lines.length
  return n > 0 ? [...lines, t('signals.more', { n })] : lines
}
