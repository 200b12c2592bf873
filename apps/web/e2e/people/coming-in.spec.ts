import type { Page } from '@playwright/test'
import { onLocalhost } from '../../../server/test/support/authenticator.ts'
import { ok, signUp } from '../../../server/test/support/client.ts'
import { expectAccessible } from '../support/access.ts'
import { button } from '../support/board.ts'
import { call, fastForward, seat } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

/** Gives the page a fingerprint reader that always says yes. */
async function authenticatorOf(page: Page) {
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('WebAuthn.enable')
  const { authenticatorId } = await devtools.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  })
  return {
    held: async () =>
      (await devtools.send('WebAuthn.getCredentials', { authenticatorId })).credentials,
    take: (credential: any) =>
      devtools.send('WebAuthn.addCredential', { authenticatorId, credential }),
  }
}

test('a passkey is offered once, and signs in on a second device, where its player was going', async ({
  visitor,
  server,
}) => {
  const baseURL = onLocalhost(server.url)
  const phone = await visitor('Oichi', { ...PHONE, baseURL })
  const friend = await visitor('Nene', { baseURL })
  const id = await seat([phone, friend])
  await fastForward([phone, friend], id)
  const keychain = await authenticatorOf(phone)
  await phone.goto(`/games/${id}`)
  await expect(phone.locator('[data-passkey-offer]')).toBeVisible()
  await expectAccessible(phone, 'passkey offer')
  await button(phone, 'Make a passkey').click()
  await expect(phone.getByText('Your passkey is made.')).toBeVisible()

  const group = await call(phone, 'POST', '/groups', { name: 'Azai' })
  await call(friend, 'POST', `/groups/${group.id}/join`, { invite: group.invite })
  await friend.goto(`/groups/${group.id}`)
  await friend.locator('[data-passkey-offer]').scrollIntoViewIfNeeded()
  await expect.poll(async () => (await call(friend, 'GET', '/me/passkeys')).offer).toBe(false)
  await button(friend, 'No thanks').click()
  await expect(friend.locator('[data-passkey-offer]')).toHaveCount(0)

  const season = await call(phone, 'POST', `/groups/${group.id}/seasons`, { games: 1 })
  const wanted = `/groups/${group.id}/seasons/${season.id}`
  const laptop = await visitor(undefined, { baseURL })
  await (await authenticatorOf(laptop)).take((await keychain.held())[0])
  await laptop.goto(wanted)
  await laptop.locator('main').getByRole('link', { name: 'Sign in' }).click()
  await button(laptop, 'Sign in with a passkey').click()
  await expect(laptop).toHaveURL(wanted)
  await expect(laptop.getByRole('link', { name: 'Azai' })).toBeVisible()

  await laptop.goto('/account')
  const panel = laptop.locator('[data-passkeys]')
  await expect(panel).toContainText('Last used')
  await button(laptop, 'Make a passkey').click()
  await expect(panel).toContainText('already has a passkey')
  await panel.getByRole('button', { name: 'Remove' }).click()
  await laptop.locator('[data-sure]').click()
  await expect(panel.getByRole('listitem')).toHaveCount(0)
})

test('a chat app’s browser is named before a name is asked for', async ({ visitor, server }) => {
  const { id, invite } = await ok((await signUp(server.url, 'Nene')).post('/games', { seats: 2 }))
  const page = await visitor(undefined, { ...PHONE, userAgent: 'iPhone Safari Line/14.9.0' })
  await page.goto(`/games/${id}?invite=${invite}`)
  await expect(page.locator('[data-chat-app]')).toContainText('LINE’s own browser')
  await expect(page.getByRole('link', { name: 'Open in my browser' })).toHaveAttribute(
    'href',
    `${server.url}/games/${id}?invite=${invite}&openExternalBrowser=1`,
  )
  await expectAccessible(page, 'chat app')
  await button(page, 'Stay here').click()
  await expect(page.locator('[data-chat-app]')).toHaveCount(0)
})

test('the box’s values follow their account to another device, and no other account', async ({
  visitor,
}) => {
  const use = (page: Page) => page.getByRole('switch', { name: 'Use the printed values' })
  const count = (page: Page) => page.locator('[data-card-values] input[type=number]').first()
  const phone = await visitor('Oichi')
  await phone.goto('/rules')
  await use(phone).click()
  await count(phone).fill('9')
  await expect
    .poll(async () => JSON.stringify(await call(phone, 'GET', '/me/card-values')))
    .toContain('"count":9')

  const laptop = await visitor()
  await laptop.context().addCookies(await phone.context().cookies())
  await laptop.goto('/rules')
  await expect(count(laptop)).toHaveValue('9')

  await call(laptop, 'POST', '/users', { name: 'Nene' })
  await laptop.reload()
  await expect(use(laptop)).not.toBeChecked()
})
