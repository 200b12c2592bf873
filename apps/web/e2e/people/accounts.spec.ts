import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { expectAccessible } from '../support/access.ts'
import { button, skipTo } from '../support/board.ts'
import { call, fastForward, seat } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

const LONG_NAME = 'KinoshitaTokichiroHashibaToyotomiTaiko'

async function confirm(page: Page, name: string) {
  await button(page, name).click()
  await page.locator('[data-sure]').click()
}

test('a sign-in is carried by code and by link, ended, and recovered', async ({ visitor }) => {
  const laptop = await visitor(LONG_NAME)
  const phone = await visitor(undefined, PHONE)
  await laptop.goto('/')
  await laptop.getByRole('link', { name: 'Account' }).click()
  await button(laptop, 'Show a code').click()
  const code = await laptop.locator('[data-code]').innerText()
  const spent = await laptop.getByLabel('Sign-in link', { exact: true }).inputValue()
  await expectAccessible(laptop, 'account desktop')

  await phone.goto('/')
  await phone.getByRole('link', { name: 'Sign in' }).click()
  await phone.getByLabel('Code, or a pasted link').fill(code.toLowerCase())
  await expectAccessible(phone, 'sign in')
  await phone.keyboard.press('Enter')
  await expect(phone.getByRole('link', { name: 'Account' })).toBeVisible()
  await expect(laptop.getByText('Another device has signed in.')).toBeVisible()

  await confirm(laptop, 'End')
  await expect(phone.getByRole('link', { name: 'Sign in' })).toBeVisible()
  await phone.goto(spent)
  await expect(phone.getByRole('alert')).toContainText('has been used')

  await button(laptop, 'Show a code').click()
  await phone.goto(await laptop.getByLabel('Sign-in link', { exact: true }).inputValue())
  await expect(button(phone, `Sign in as ${LONG_NAME}`)).toBeVisible()
  await phone.reload()
  await expectAccessible(phone, 'sign in by link')
  await button(phone, `Sign in as ${LONG_NAME}`).click()

  await phone.getByRole('link', { name: 'Account' }).click()
  await button(phone, 'Make a recovery link').click()
  const recovery = await phone.getByLabel('Your recovery link').inputValue()
  await expectAccessible(phone, 'account phone')
  await confirm(phone, 'Sign out')
  await expect(phone.getByText('You are not signed in')).toBeVisible()
  await phone.goto(recovery)
  await button(phone, `Sign in as ${LONG_NAME}`).click()
  await expect(phone).toHaveURL('/')
  expect((await call(phone, 'GET', '/me')).user.name).toBe(LONG_NAME)
})

test('a game is whole after a player has taken their data and left', async ({ visitor }) => {
  const leaver = await visitor('Mitsuhide', PHONE)
  const stayer = await visitor('Hideyoshi')
  const id = await seat([leaver, stayer])
  await fastForward([leaver, stayer], id, (view) => view.moveCount >= 8)
  const before = await call(stayer, 'GET', `/games/${id}/record`)
  await stayer.goto(`/games/${id}`)
  await expect(stayer.locator('main')).toContainText('Mitsuhide')

  await leaver.goto('/account')
  const download = leaver.waitForEvent('download')
  await leaver.getByRole('link', { name: 'Download my data' }).click()
  const data = JSON.parse(readFileSync(await (await download).path(), 'utf8'))
  expect(data.games).toMatchObject([{ id, record: before }])
  await button(leaver, 'Erase my account').click()
  await leaver.getByText('this cannot be undone').click()
  await expectAccessible(leaver, 'erase')
  await leaver.locator('[data-sure]').click()
  await expect(leaver).toHaveURL('/')

  await expect(stayer.locator('main')).not.toContainText('Mitsuhide')
  expect((await fastForward([stayer], id)).status).toBe('finished')
  await skipTo(stayer, '[data-result]')
  const after = await call(stayer, 'GET', `/games/${id}/record`)
  expect(after.moves.slice(0, before.moves.length)).toEqual(before.moves)
})

test('a token only plays unless more is chosen, and the list says which', async ({ visitor }) => {
  const page = await visitor('Oichi', PHONE)
  await page.goto('/account')
  const make = async (name: string) => {
    await page.getByLabel('What the token is for').fill(name)
    await page.getByLabel('What the token is for').press('Enter')
    return page.locator('[data-kind=token]', { hasText: name })
  }
  await expect(await make('My bot')).toContainText('Play')
  await page.getByRole('radio', { name: /^Account/ }).check()
  await expect(await make('My export')).toContainText('Account')
  await expectAccessible(page, 'tokens')
})
