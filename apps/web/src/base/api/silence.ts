import { createEventHook } from '@vueuse/core'
import { readonly, ref } from 'vue'

/** A request that takes this long may only be hard work, so the socket is asked for a sign of life. */
const DOUBT_MS = 1000
const SIGN_MS = 2000

const state = ref(false)
const doubt = createEventHook()
let verdict: ReturnType<typeof setTimeout> | undefined

/**
 * The server has owed an answer for three seconds, and said nothing at all. That counts as no
 * connection, but no request is given up for it: on a very slow link they still arrive.
 */
export const silent = readonly(state)
export const onDoubt = doubt.on

export function heardFromServer(): void {
  clearTimeout(verdict)
  verdict = undefined
  state.value = false
}

/** Call it with each request, and what it gives once that has ended. */
export function awaitAnswer(): () => void {
  const timer = setInterval(() => {
    if (verdict !== undefined) return
    verdict = setTimeout(() => (state.value = true), SIGN_MS)
    void doubt.trigger()
  }, DOUBT_MS)
  return () => clearInterval(timer)
}
