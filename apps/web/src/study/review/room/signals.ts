import type { View } from '@nobunaga/protocol'
import { wasHeeded } from '@nobunaga/words/review'
import { computed, provide } from 'vue'
import { useFetched } from '../../../base/api/fetched.ts'
import { t, words } from '../../../base/words/i18n.ts'
import { choruses, chorusLine, TELLERS, type Tellers } from '../../../board/signals.ts'
import type { Room } from '../study/room.ts'
import type { Study } from '../study/study.ts'

/** Lays on each position of the game the signals that its mover had in sight. */
export function provideSignals(view: () => View, study: Study): Room['signalsAt'] {
  const past = useFetched(
    'GET /games/:id/signals',
    { params: { id: view().id } },
    { enabled: () => !view().imported, aside: true },
  )

  function tellersAt(n: number): Tellers {
    const told = past.value?.moves.find(({ move }) => move === n)?.players
    return told ? view().players.map((_, seat) => told.find((one) => one.seat === seat)) : []
  }

  provide(
    TELLERS,
    computed(() => (study.isReal(study.at) ? tellersAt(study.at + 1) : [])),
  )
  return (n) => {
    const before = study.played[n - 1]?.position
    const move = study.played[n]?.move
    if (!before || !move) return []
    return choruses(tellersAt(n), before).map((chorus) => {
      const line = chorusLine(view().players, chorus)
      const heeded = wasHeeded(chorus, before, move)
      if (heeded === undefined) return line
      const others = chorus.seats.filter((seat) => seat !== before.turn)
      const names = words.listOf(others.map((seat) => view().players[seat]?.name ?? ''))
      return words.paragraph([line, t(heeded ? 'signals.heeded' : 'signals.unheeded', { names })])
    })
  }
}
