import { expect, type Page } from '@playwright/test'
import { gameId, viewOf } from './table.ts'

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true })

export const board = (page: Page) => page.locator('[data-board]')
export const stepOf = async (page: Page) => Number(await board(page).getAttribute('data-step'))

/** Presses Skip if it is there. A real click would wait for a button that leaves by itself. */
export async function skip(page: Page) {
  await page.evaluate(() => document.querySelector<HTMLElement>('[data-skip]')?.click())
}

/** Skips what is being played out, until the page shows what `selector` names. */
export async function skipTo(page: Page, selector: string) {
  const found = () =>
    page.evaluate(async (wanted) => {
      document.querySelector<HTMLElement>('[data-skip]')?.click()
      // Vue draws in a microtask.
      await Promise.resolve()
      return document.querySelector(wanted) !== null
    }, selector)
  await expect.poll(found, { message: selector, intervals: [50] }).toBe(true)
}

/** Skips to the position after so many moves, which the page may not have heard of yet. */
export const catchUp = (page: Page, moveCount: number) =>
  skipTo(page, `[data-board][data-step="${moveCount}"]`)

/** Chooses the first move on offer and confirms it. */
export async function move(page: Page) {
  await skipTo(page, '[data-move]')
  const before = await stepOf(page)
  await page.locator('[data-move]').first().click()
  await page.locator('[data-confirm]').click()
  await expect.poll(() => stepOf(page), { intervals: [20] }).toBeGreaterThan(before)
}

/** Plays the pages' turns through the interface, until the view fits or the game ends. */
export async function playOn(pages: Page[], until = (view: any) => !view) {
  for (let turn = 0; ; turn++) {
    const page = pages[turn % pages.length]!
    const view = await viewOf(page, gameId(page))
    if (view.status !== 'playing' || until(view)) return view
    if (view.legalMoves.length > 0) {
      await catchUp(page, view.moveCount)
      await move(page)
    } else if (view.players[view.turn].bot) await page.waitForTimeout(50)
  }
}

export const openMenu = (page: Page) => page.locator('[data-menu]').click()
