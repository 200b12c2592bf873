import { expectAccessible } from '../support/access.ts'
import { call } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

// Other tests list tables too.
test.use({ settings: {} })

test('a stranger finds a game, meets a program, and is offered a bot', async ({ visitor }) => {
  const me = await visitor(undefined, PHONE)
  await me.clock.install()
  await me.goto('/')
  await me
    .getByRole('group', { name: 'Find me a game' })
    .getByRole('button', { name: 'Now' })
    .click()
  await me.getByRole('dialog').getByRole('textbox').fill('Nene')
  await me.keyboard.press('Enter')
  await expect(me.locator('[data-match]')).toContainText('Keep this page open')

  const program = await visitor('Karakuri')
  await call(program, 'PUT', '/me/program')
  await call(program, 'POST', '/me/trials')
  await program.goto('/programs')
  await expect(program.getByRole('row', { name: /Karakuri 1 0%/ })).toBeVisible()
  await expectAccessible(program, 'programs')
  await program.goto('/')
  await program.getByRole('button', { name: 'Now', exact: true }).click()
  await expect(me.locator('[data-seats]')).toContainText(/Karakuri\s*Program/)
  await expect(program).toHaveURL(me.url())

  // Each reply sets the page's clock right again.
  await expect(async () => {
    await me.clock.fastForward(20_000)
    await me.getByRole('button', { name: 'Play with bots' }).click({ timeout: 2000 })
  }).toPass()
  await expect(me.getByRole('img', { name: 'Program' }).first()).toBeVisible()
  await expect(me.locator('[data-match]')).toBeHidden()
})
