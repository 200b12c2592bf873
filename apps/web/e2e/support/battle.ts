import { chooseMove } from '@nobunaga/bots'
import { replay } from '@nobunaga/engine'
import { expect, type Page } from '@playwright/test'
import { fastForward, inLastBattle, programOf, seat, viewOf, type Choose } from './table.ts'

/** First moves make for a battle of two or three factions, which is not much to look at. */
export const playWell: Choose = async ({ id }, player) => {
  const { body: record } = await player.get(`/games/${id}/record`)
  return chooseMove(replay(record).steps.at(-1)!.game, 'normal')
}

/** Plays a game to its end. The first page's user has sealed a list for the last battle, and not seen it. */
export async function unseenBattle(pages: Page[], choose?: Choose) {
  const id = await seat(pages)
  const { version, board } = await fastForward(pages, id, inLastBattle, choose)
  const moves = [...new Set(board.nobunaga.plan)].map((faction) => ({ type: 'attack', faction }))
  // It is refused where the lead cannot come to that seat, which then has nothing to choose.
  await (await programOf(pages[0]!)).put(`/games/${id}/choices`, { version, moves })
  await fastForward(pages.slice(1), id)
  return viewOf(pages[0]!, id)
}

export async function pauseClock(page: Page) {
  // On a busy machine, the moment may have passed before it is named.
  const pause = async () => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 500)
  await expect(pause).toPass()
}

/** Opens a page with its clock stopped. `advance` moves the clock and the animations on together. */
export async function openPaused(page: Page, path: string) {
  await page.clock.install()
  await page.goto(path)
  await page.locator('[data-beat]').waitFor()
  await pauseClock(page)
  return async function advance(ms: number) {
    await page.clock.runFor(ms)
    await page.evaluate((ms) => {
      for (const animation of document.getAnimations()) {
        const known = animation.playState === 'paused'
        if (animation.playState === 'finished') continue
        animation.pause()
        animation.currentTime = known ? Number(animation.currentTime) + ms : ms / 2
      }
    }, ms)
  }
}
