import type { Page } from '@playwright/test'
import { ok } from '../../../server/test/support/client.ts'
import { playFor } from '../../../server/test/support/season.ts'
import { expectAccessible } from '../support/access.ts'
import { button, skipTo } from '../support/board.ts'
import { gameId, programOf } from '../support/table.ts'
import { expect, MOVABLE_CLOCK, PHONE, test } from '../support/test.ts'

test.use({ settings: MOVABLE_CLOCK })

const DAY = 86_400_000
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name })
const rows = (page: Page) => page.locator('[data-standings] tbody tr')

test('six friends on phones form a group and finish a season, with one on holiday in the middle', async ({
  visitor,
  server,
}) => {
  const ann = await visitor('Ann', { ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] })
  await ann.goto('/groups')
  await link(ann, 'Form a group').click()
  await ann.getByLabel('The group’s name').fill('Kiyosu club')
  await button(ann, 'Create').click()
  const theOnlyLink = await ann.locator('[data-invite]').inputValue()
  const group = new URL(ann.url()).pathname

  const phones = [ann]
  for (const name of ['Ben', 'Chie', 'Dan', 'Emi', 'Fay']) {
    const phone = await visitor(undefined, PHONE)
    await phone.goto(theOnlyLink)
    await phone.getByLabel('Your name').fill(name)
    await button(phone, 'Join').click()
    await expect(phone.locator('[data-season]')).toContainText('When an admin starts a season')
    await phone.goto('about:blank')
    phones.push(phone)
  }
  const fay = phones[5]!
  const programs = await Promise.all(phones.map(programOf))

  await link(ann, 'Start a season').click()
  await ann.getByLabel('Games for each member').selectOption('3')
  await expectAccessible(ann, 'new season')
  await button(ann, 'Deal the tables').click()
  await expect(ann.locator('[data-season]')).toContainText('0 finished · 2 under way · 4 to come')
  await expect(ann.locator('[data-next]')).toHaveText(/Your next table is with \w+ and \w+\./)

  await expect(ann.locator('[data-ratings]').getByText('Not yet rated')).toHaveCount(6)

  const { seasons } = await ok(programs[0]!.get(`${group}/seasons`))
  const season = () => ok(programs[0]!.get(`${group}/seasons/${seasons[0].id}`))
  const running = async () => (await season()).games.filter((one: any) => one.status === 'playing')
  /** Plays whatever the server deals, until the season's line on Ann's phone reads so. */
  const playUntil = (progress: RegExp) =>
    expect
      .poll(async () => {
        for (const { id } of await running()) await playFor(programs, id)
        return ann.locator('[data-season]').innerText()
      })
      .toMatch(progress)

  // Fay finds her table on her first page, and goes on holiday.
  await fay.goto('/')
  await link(fay, /Season game/).click()
  await expect(fay).toHaveURL(/games/)
  const hers = gameId(fay)
  await fay.goto('/account')
  await fay.getByLabel('Back on').fill(new Date(Date.now() + 5 * DAY).toISOString().slice(0, 10))
  await button(fay, 'Start my holiday').click()
  await expect(fay.locator('[data-holiday]')).toContainText('You are away until')
  await fay.goto('about:blank')

  await playUntil(/3 finished · 0 under way/)
  await expect(rows(ann).filter({ hasText: 'Fay' })).toHaveText(/Away until/)
  await expect(rows(ann).locator('td:nth-of-type(2)').filter({ hasText: '2' })).toHaveCount(5)
  await expectAccessible(ann, 'season under way')

  await ann.goto('about:blank')
  server.env.HOURS_LATER = String(7 * 24)
  await server.restart()
  await expect.poll(running).not.toEqual([])
  await fay.goto('/')
  // The page first shows what the phone has kept, which is the game from before her holiday.
  const playing = (await running()).find((one: any) =>
    one.players.some(({ name }: any) => name === 'Fay'),
  )
  await fay.locator(`[data-my-games] li a[href$="${playing.id}"]`).click()
  await expect(fay).toHaveURL(/games/)
  expect(gameId(fay)).not.toBe(hers)
  await playFor(programs, gameId(fay))
  await skipTo(fay, '[data-result]')
  await link(fay, 'To the season').click()
  await expect(fay.getByRole('heading', { level: 1 })).toHaveText('Kiyosu club')

  await ann.goto('/groups')
  await link(ann, /Kiyosu club.*Season 1: you are in place \d of 6/).click()
  await playUntil(/is the champion|share the title/)
  const { standings } = await season()
  const best = standings[0].user.name
  for (const phone of [ann, fay]) await expect(phone.locator('[data-champion]')).toContainText(best)
  await expect(rows(ann).locator('td:nth-of-type(2)')).toHaveText(Array(6).fill('3'))
  await button(ann, 'Copy the summary').click()
  const summary = await ann.evaluate(() => navigator.clipboard.readText())
  expect(summary).toContain('Kiyosu club · NOBUNAGA, season 1')
  expect(summary).toContain(`1. ${best}: won ${standings[0].wins} of 3`)
  await expectAccessible(ann, 'season over')

  await ann
    .locator('[data-ratings]')
    .getByRole('button', { name: /Fay.*Provisional/ })
    .click()
  await expect(ann.getByRole('img', { name: /from 1500 to \d+ in 3 games/ })).toBeVisible()
  const { games } = await season()
  const met = games
    .find((one: any) => one.id === hers)
    .players.find((one: any) => one.name !== 'Fay')
  await ann.getByLabel('Head to head with').selectOption(met.name)
  await expect(ann.locator('[data-head-to-head]')).toContainText(/\d games? together/)
  await expectAccessible(ann, 'rating')

  await link(fay, 'Its games').click()
  await expect(link(fay, /Fay.*Finished/)).toHaveCount(3)
  await fay.goto(`/history?with=${met.id}`)
  await expect(fay.locator('[data-head-to-head]')).toContainText(new RegExp(`You\\s*${met.name}`))
})
