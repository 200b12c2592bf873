const FAR_PX = 48

/** Listeners for `v-on`. `go` gets 1 for a swipe to the left, as when a page is turned. */
export function swiping(go: (way: number) => void): Record<string, (event: TouchEvent) => void> {
  let start: Touch | undefined
  return {
    touchstartPassive({ touches }) {
      start = touches.length === 1 ? touches[0] : undefined
    },
    touchend({ changedTouches: [end] }) {
      // On a zoomed page, a swipe pans.
      if (!start || !end || (visualViewport?.scale ?? 1) > 1.01) return
      const across = end.clientX - start.clientX
      const down = end.clientY - start.clientY
      if (Math.abs(across) > Math.max(FAR_PX, 2 * Math.abs(down))) go(-Math.sign(across))
    },
  }
}
