import { useTimeoutFn } from '@vueuse/core'
import { watch } from 'vue'
import { onBeforeRouteLeave, useRoute, useRouter } from 'vue-router'
import { TABS, type Look, type Room } from './room.ts'
import type { Study } from './study.ts'

/** Safari stops a page that rewrites its address as fast as a slider moves. */
const SETTLE_MS = 150

type Query = Record<string, string | undefined>

/** The position on the board, and whose point of view it has. Seats count from 1 here. */
export function linkQuery(study: Study, { side }: Look): Query {
  return { ...study.place, as: side === null ? undefined : String(side + 1) }
}

/**
 * Keeps the page's address at what is shown, and follows it when it is changed. A step replaces the
 * address, and a change made through the function that is returned adds one to the history.
 */
export function useAddress(study: Study, look: Look): Room['jump'] {
  const route = useRoute()
  const router = useRouter()
  const { path } = route
  const seats = [...study.step.position.players.keys()]
  const finished = study.played.at(-1)?.position.turn === null
  /** The router drops a navigation that another overtakes, so they go one by one. */
  let queue = Promise.resolve()
  let queued = 0

  function shown(): Query {
    const query = linkQuery(study, look)
    if (look.tab === 'summary' && study.move === 0) return { ...query, move: undefined }
    return { ...query, tab: look.tab === 'move' ? undefined : look.tab }
  }

  function write(how: 'push' | 'replace'): void {
    const query = shown()
    queued++
    queue = queue
      .then(async () => {
        // After Back, this page stays until the other one has loaded.
        if (location.pathname === path) await router[how]({ query })
      })
      .catch(console.error)
      .finally(() => queued--)
  }
  const settling = useTimeoutFn(() => write('replace'), SETTLE_MS, { immediate: false })

  watch(
    () => route.query,
    ({ move, before, both, line, as, tab }) => {
      if (route.path !== path || queued > 0) return
      study.place = {
        move: String(move),
        before: String(before),
        both: String(both),
        line: String(line),
      }
      look.side = seats.find((seat) => String(seat + 1) === as) ?? null
      look.tab =
        TABS.find((one) => one === tab) ?? (move || before || !finished ? 'move' : 'summary')
      look.autoplay = false
    },
    { immediate: true, flush: 'sync' },
  )
  watch(shown, () => settling.start())
  onBeforeRouteLeave(() => {
    look.autoplay = false
    settling.stop()
  })

  return (change) => {
    write('replace')
    look.autoplay = false
    change()
    write('push')
  }
}
