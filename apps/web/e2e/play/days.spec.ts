import type { Page } from '@playwright/test'
import { withDatabase } from '../../../server/test/support/dump.ts'
import { board, button, move, skip, stepOf } from '../support/board.ts'
import { call, fastForward, seat, viewOf } from '../support/table.ts'
import { expect, MOVABLE_CLOCK, PHONE, test } from '../support/test.ts'

test.use({ settings: MOVABLE_CLOCK })

/** Leaves the picks to the stand-in, and attacks: by clicks in the last battle, else through the API. */
async function lookIn(page: Page, id: string) {
  const { status, version, board, standIn } = await viewOf(page, id)
  if (status !== 'playing') return
  // The stand-in may end the round first, and then this is refused.
  if (board.phase !== 'battle' && !standIn) {
    const data = { version, moves: [], standIn: 'battle' }
    await page.request.put(`/api/games/${id}/choices`, { data })
  }
  if (board.phase !== 'battle') return
  if ((await viewOf(page, id)).legalMoves.length === 0) return
  if (board.campaign === 1) {
    await fastForward(
      [page],
      id,
      (view) => view.legalMoves.length === 0 || view.board.campaign === 2,
    )
    return
  }
  await page.goto(`/games/${id}`)
  while ((await viewOf(page, id)).legalMoves.length > 0) await move(page)
  await page.goto('about:blank')
}

test('four play mostly by the stand-in, though one never shows up and one stays away', async ({
  visitor,
  server,
}) => {
  const nene = await visitor('Nene', PHONE)
  const matsu = await visitor('Matsu')
  const oichi = await visitor('Oichi')
  const absent = await visitor('Mitsuhide')
  const present = [nene, matsu, oichi]
  const id = await seat([...present, absent])
  const { you: empty } = await viewOf(absent, id)

  for (const page of present) await lookIn(page, id)
  await expect.poll(async () => (await viewOf(nene, id)).turn).toBe(empty)

  server.env.HOURS_LATER = '49'
  await server.restart()
  await Promise.all([nene.waitForResponse('**/api/outages'), nene.goto(`/games/${id}`)])
  await expect(board(nene)).toBeVisible()
  await expect(button(nene, 'Call the stand-in')).toBeHidden()

  // As if the server had run all that time.
  await nene.goto('about:blank')
  await server.kill()
  await withDatabase(server.env, ({ query }) => query('delete from uptimes'))
  await server.start()
  await nene.goto(`/games/${id}`)
  await expect(nene.getByText('Mitsuhide has been silent for 48 hours')).toBeVisible()
  await button(nene, 'Call the stand-in').click()
  await expect(nene.getByText('The stand-in is playing for Mitsuhide')).toBeVisible()
  await expect.poll(async () => (await viewOf(nene, id)).turn).not.toBe(empty)

  const { moveCount } = await viewOf(oichi, id)
  await oichi.goto(`/games/${id}`)
  await expect(oichi.locator('[data-recap]')).toContainText('The stand-in took')
  expect(await stepOf(oichi)).toBeGreaterThanOrEqual(moveCount)
  await button(oichi, 'Replay these moves').click()
  await expect(oichi.locator('[data-catching-up]')).toBeVisible()
  const from = await stepOf(oichi)
  expect(from).toBeLessThan(moveCount)
  await expect.poll(() => stepOf(oichi)).toBeGreaterThan(from)
  await skip(oichi)
  expect(await stepOf(oichi)).toBeGreaterThanOrEqual(moveCount)
  await expect(oichi.locator('[data-catching-up]')).toBeHidden()
  await expect(oichi.locator('.game-log')).toContainText(/stand-in, as asked/i)

  while (!(await viewOf(nene, id)).result) for (const page of present) await lookIn(page, id)

  const { moves } = await call(nene, 'GET', `/games/${id}/record`)
  const chosen = moves.filter(({ cause }) => cause !== 'forced')
  const causes = (fit) => new Set(chosen.filter(fit).map(({ cause }) => cause))
  expect(causes(({ seat }) => seat === empty)).toEqual(new Set(['clock']))
  expect(causes(({ type }) => type === 'attack')).not.toContain('order')
  const theirs = chosen.filter(({ seat }) => seat !== empty)
  expect(theirs.filter(({ cause }) => cause === 'order').length).toBeGreaterThan(theirs.length / 2)
})
