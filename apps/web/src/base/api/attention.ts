/** Long enough for the requests that a tap, or the opening of a page, sets off. */
const ATTENDED_MS = 2000
const SIGNS = ['pointerdown', 'click', 'keydown', 'visibilitychange']

let attendedAt = -Infinity

/** Whether a person has just done something here. If not, the page is acting of its own accord. */
export function isAttended(): boolean {
  return performance.now() - attendedAt < ATTENDED_MS
}

/** Call it as the page opens, which is the first such sign. */
export function watchAttention(): void {
  function note(): void {
    attendedAt = document.hidden ? -Infinity : performance.now()
  }
  note()
  // Ahead of the listeners that fetch.
  for (const sign of SIGNS) addEventListener(sign, note, { capture: true })
}
