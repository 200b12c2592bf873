import { legalMoves, moveKey, replay, type Move } from '@nobunaga/engine'
import type { Page } from '@playwright/test'
import { board, skipTo } from './board.ts'
import { expect } from './test.ts'

export const puzzleNote = (page: Page) => page.locator('[data-puzzle-note] p')

/** Asks as a stranger, so that the page's own first answer still counts. */
export async function puzzleOn(page: Page) {
  await expect(puzzleNote(page)).toBeVisible()
  const path = page.url().replace('/puzzles/', '/api/puzzles/').split('?')[0]!
  const { record } = await (await fetch(path)).json()
  const moves: Move[] = []
  const legal = () =>
    legalMoves(replay({ ...record, moves: [...record.moves, ...moves] }).steps.at(-1)!.game)
  async function ask(move: Move) {
    const request = { method: 'POST', headers: { 'content-type': 'application/json' } }
    const body = JSON.stringify({ move, after: moves })
    return (await fetch(`${path}/answers`, { ...request, body })).json()
  }
  async function tap(move: Move) {
    await skipTo(page, `[data-move="${moveKey(move)}"]`)
    await page
      .locator(`[data-move="${moveKey(move)}"]`)
      .first()
      .click()
    const step = await board(page).getAttribute('data-step')
    await page.locator('[data-confirm]').click()
    await expect(board(page)).not.toHaveAttribute('data-step', step!)
  }

  return {
    async miss() {
      const { solution } = await ask(legal()[0]!)
      await tap(legal().find((move) => moveKey(move) !== moveKey(solution))!)
      await skipTo(page, '[data-result]')
    },
    async solve() {
      while (legal().length > 0) {
        const { solution } = await ask(legal()[0]!)
        await tap(solution)
        moves.push(...(await ask(solution)).line)
      }
      await skipTo(page, '[data-result]')
    },
  }
}
