import type { Page } from '@playwright/test'
import { secretOf, startMailbox } from '../../../server/test/support/mailbox.ts'
import { startReceiver } from '../../../server/test/support/receiver.ts'
import { expectAccessible } from '../support/access.ts'
import { board, button, move, openMenu } from '../support/board.ts'
import { call, fastForward, moverOf, seat } from '../support/table.ts'
import { test as base, expect, PHONE, startServer, WORKER } from '../support/test.ts'

type Mailbox = Awaited<ReturnType<typeof startMailbox>>
type Receiver = Awaited<ReturnType<typeof startReceiver>>

const test = base.extend<object, { far: { mailbox: Mailbox; receiver: Receiver } }>({
  far: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, use) => {
      const far = { mailbox: await startMailbox(), receiver: await startReceiver() }
      await use(far)
      far.receiver.stop()
      await far.mailbox.stop()
    },
    { scope: 'worker' },
  ],
  sharedServer: [
    async ({ far }, use) => {
      const env = {
        NOTIFY_DELAY_SECONDS: '0',
        OUTBOUND_ALLOW: far.receiver.host,
      }
      const server = await startServer({ ...env, ...far.mailbox.env })
      await use(server)
      await server.remove()
    },
    { scope: 'worker', timeout: 120_000 },
  ],
})

async function mailed(mailbox: Mailbox, address: string, subject: RegExp) {
  const find = () => mailbox.to(address).findLast((mail) => subject.test(mail.subject))
  await expect.poll(find).toBeTruthy()
  return find()
}

async function openTable(host: Page) {
  const table = await call(host, 'POST', '/games', { seats: 2 })
  await host.goto(`/games/${table.id}`)
  return table
}

test('a player with an empty browser comes in by a turn’s e-mail, and moves', async ({
  visitor,
  far,
}) => {
  const host = await visitor('Hideyoshi', PHONE)
  const friend = await visitor('明智光秀')
  const email = 'saru@example.org'
  const { id, invite } = await openTable(host)
  await expect(host.locator('[data-reach]')).toHaveText('No notices reach you.')
  await expectAccessible(host, 'notices asked')
  await button(host, 'Choose how').click()
  await expect(host.getByLabel('E-mail address')).toBeVisible()
  await expectAccessible(host, 'notices empty')
  await host.getByLabel('E-mail address').fill(email)
  await host.keyboard.press('Enter')
  await expect(host.locator('[data-channel=email]')).toContainText('Not confirmed')

  const mailApp = await visitor(undefined, PHONE)
  await mailApp.goto((await mailed(far.mailbox, email, /^Confirm/)).link)
  await expect(mailApp.getByText('for the player “Hideyoshi”')).toBeVisible()
  await expectAccessible(mailApp, 'notices confirm')
  await button(mailApp, 'Confirm').click()
  await expect(host.getByRole('switch', { name: 'Notices by e-mail' })).toBeChecked()
  await expectAccessible(host, 'notices confirmed')
  await host.reload()
  await expect(host.locator('[data-reach]')).toHaveText('Everyone here gets notices.')
  await expect(host.locator('[data-ask]')).toHaveCount(0)
  await host.goto('about:blank')

  await call(friend, 'POST', `/games/${id}/join`, { invite })
  await fastForward([friend], id, (view) => view.turn !== view.you)
  const mail = await mailed(far.mailbox, email, /^Your turn/)

  // A scanner that runs the page's scripts does not use the link up.
  await mailApp.goto(mail.link)
  await expect(mailApp.locator('[data-sign-in]')).toBeVisible()

  const empty = await visitor(undefined, PHONE)
  await empty.setContent(mail.html)
  if (process.env.SCREENSHOTS)
    await empty.screenshot({ path: `${process.env.SCREENSHOTS}/mail.png` })
  await empty.getByRole('link', { name: 'Make your move' }).click()
  await empty.locator('[data-sign-in]').click()
  await move(empty)
  await openMenu(empty)
  await expect(empty.locator('[data-reach]')).toHaveText('No notices reach 明智光秀.')

  await mailApp.goto(mail.stop)
  await button(mailApp, 'Stop e-mails').click()
  await expect(empty.locator('[data-reach]')).toContainText('you')
  await mailApp.goto((await mailed(far.mailbox, email, /^Confirm/)).link)
  await button(mailApp, 'Confirm').click()
  await expect(mailApp.getByText('Notices to it are off')).toBeVisible()
})

test('a confirmed address signs in anywhere', async ({ visitor, far }) => {
  const known = await visitor('Ieyasu')
  const email = 'tanuki@example.org'
  await call(known, 'PUT', '/me/email', { email })
  const token = secretOf((await mailed(far.mailbox, email, /^Confirm/)).link)
  await call(known, 'POST', '/email-confirmations', { token })

  const page = await visitor(undefined, PHONE)
  await page.goto('/sign-in')
  await page.getByLabel('E-mail address').fill(email)
  await button(page, 'Send a link').click()
  await expect(page.getByText('a link is on its way')).toBeVisible()
  await expectAccessible(page, 'notices sign-in')
  await page.goto((await mailed(far.mailbox, email, /^Sign in as Ieyasu/)).link)
  await page.locator('[data-sign-in]').click()
  await expect.poll(async () => (await call(page, 'GET', '/me')).user?.name).toBe('Ieyasu')

  await page.goto('/account')
  await page.getByRole('group', { name: email }).getByText('Send a test').click()
  await mailed(far.mailbox, email, /^This is a test/)
  await expectAccessible(page, 'notices account')
})

test('a table’s webhook shows its last failure', async ({ visitor, far }) => {
  const pages = [await visitor('Nobutada'), await visitor('Ujisato')]
  const id = await seat(pages)
  const page = pages[1 - pages.indexOf((await moverOf(pages, id))!)]!
  await page.goto(`/games/${id}`)
  await expect(page.getByRole('img', { name: 'Gets no notices' })).toBeVisible()
  await expectAccessible(page, 'notices game')
  await button(page, 'No thanks').click()
  await expect(page.locator('[data-ask]')).toHaveCount(0)

  const hook = far.receiver.open()
  hook.answer(404)
  await openMenu(page)
  await button(page, 'Notices').click()
  await page.getByLabel('The table’s webhook address').fill(hook.url)
  await page.keyboard.press('Enter')
  await button(page, 'Send a test').click()
  await expect(page.locator('[data-channel]')).toContainText('the receiver refused it (404)')
  await expectAccessible(page, 'notices failing')
  hook.answer(204)
  await button(page, 'Send a test').click()
  await expect(page.locator('[data-channel]')).toContainText('The test was sent.')
})

test('a player reads why an address or a webhook fails, and what to do', async ({
  visitor,
  far,
}) => {
  const page = await visitor('Ujisato', PHONE)
  const email = 'typo@example.org'
  far.mailbox.refusals.set(email, 550)
  await page.goto('/account')
  await page.getByLabel('E-mail address').fill(email)
  await page.keyboard.press('Enter')
  const address = page.getByRole('group', { name: email })
  await expect(address).toContainText('The link could not be mailed to this address.')
  await expect(address).toContainText('the receiver refused it (550 Refused)')
  await expect(button(page, 'Use another address')).toBeVisible()

  const hook = far.receiver.open()
  await page.getByLabel('Your webhook’s address').fill(`${hook.url}/hooks/${'a'.repeat(26)}`)
  await expect(page.getByLabel('Service')).toHaveValue('mattermost')
  await page.getByLabel('Your webhook’s address').fill(hook.url)
  await page.getByLabel('Service').selectOption('Discord')
  await expectAccessible(page, 'notices service')
  await page.getByLabel('Your webhook’s address').press('Enter')
  const card = page.locator('[data-channel=webhook]')
  hook.answerBy((response) => response.writeHead(400).end('{"code": 220001}'))
  await button(page, 'Send a test').click()
  await expect(card).toContainText('paste it again with ?thread_id=')
  await expectAccessible(page, 'notices forum')
  hook.answer(404)
  await button(page, 'Send a test').click()
  await expect(card).toContainText('Nothing more is sent to it.')
  await expect(button(page, 'Send a test')).toHaveCount(0)
})

test('a lost seat is offered only where another person could approve it', async ({ visitor }) => {
  const host = await visitor('Nobutada')
  const lost = await visitor(undefined, PHONE)
  const { id, invite } = await call(host, 'POST', '/games', { seats: 3, bots: ['easy'] })
  await lost.goto(`/games/${id}?invite=${invite}`)
  await expect(lost.getByText('Already have a seat at this table?')).toBeVisible()
  await expectAccessible(lost, 'lost seat alone')
  await button(lost, 'I lost my sign-in').click()
  await expect(lost.getByRole('dialog')).toContainText('whoever runs this server')
  await expect(button(lost, 'I am Nobutada')).toHaveCount(0)
  await lost.keyboard.press('Escape')

  await call(await visitor('Ujisato'), 'POST', `/games/${id}/join`, { invite })
  await expect(board(lost)).toBeVisible()
  await button(lost, 'I lost my sign-in').click()
  await expect(button(lost, 'I am Nobutada')).toBeVisible()
})

test('an iPhone is told how to install the app', async ({ visitor }) => {
  const userAgent = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1'
  const page = await visitor('森蘭丸', { ...PHONE, userAgent, locale: 'ja' })
  await page.addInitScript(() => Reflect.deleteProperty(window, 'PushManager'))
  await openTable(page)
  await button(page, '方法を選ぶ').click()
  await expect(page.locator('[data-install]')).toContainText('ホーム画面に追加')
  await expectAccessible(page, 'notices iPhone')
})

test('a browser turns push on, renews it, and shows what it is pushed @whole-browser', async ({
  visitor,
  far,
  server,
}) => {
  const page = await visitor('Toshiie', { ...WORKER, permissions: ['notifications'] })
  const hook = far.receiver.open()
  const renewed = far.receiver.open()
  // The browser's own push service is on the internet, so the receiver stands in for it.
  await page.addInitScript(
    (endpoints) => {
      const base64url = (bytes: Uint8Array) =>
        btoa(String.fromCharCode(...bytes))
          .replaceAll('+', '-')
          .replaceAll('/', '_')
      let subscription: any = null
      PushManager.prototype.getSubscription = async () => subscription
      PushManager.prototype.subscribe = async () => {
        const pair = await crypto.subtle.generateKey({ name: 'ECDH', namedCurve: 'P-256' }, true, [
          'deriveBits',
        ])
        const p256dh = base64url(
          new Uint8Array(await crypto.subtle.exportKey('raw', pair.publicKey)),
        )
        const keys = { p256dh, auth: base64url(crypto.getRandomValues(new Uint8Array(16))) }
        const endpoint = endpoints.shift()
        if (!endpoint) throw new Error('It takes a tap')
        const unsubscribe = async () => (subscription = null)
        return (subscription = { endpoint, unsubscribe, toJSON: () => ({ endpoint, keys }) })
      }
    },
    [hook.url, renewed.url],
  )
  await openTable(page)
  await button(page, 'Choose how').click()
  await button(page, 'Turn on for this device').click()
  await page.getByRole('group', { name: 'This device' }).getByText('Send a test').click()
  await expect.poll(() => hook.requests()).toHaveLength(1)

  // An ended subscription is renewed unasked. If the browser will not, its player is asked.
  const channels = async () => (await call(page, 'GET', '/me/notices')).channels
  for (const ending of [hook, renewed]) {
    await expect.poll(channels).toMatchObject([{ address: ending.url }])
    ending.answer(410)
    await page.request.post(`/api/me/channels/${(await channels())[0].id}/test`)
  }
  await expect(page.locator('[data-ask]')).toContainText('Push has stopped working for you.')

  const devtools = await page.context().newCDPSession(page)
  const registered = new Promise<string>((resolve) =>
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => {
      if (first) resolve(first.registrationId)
    }),
  )
  await devtools.send('ServiceWorker.enable')
  const notice = {
    kind: 'turn',
    game: 'g',
    title: 'Your turn',
    text: 'Take a card.',
    url: server.url,
  }
  const push = {
    origin: server.url,
    registrationId: await registered,
    data: JSON.stringify(notice),
  }
  const shown = async () => {
    await devtools.send('ServiceWorker.deliverPushMessage', push)
    await page.waitForTimeout(300)
    return page.evaluate(async () => {
      const shown = await (await navigator.serviceWorker.ready).getNotifications()
      return shown.map(({ title, body, data }) => [title, body, data])
    })
  }
  await expect.poll(shown).toEqual([[notice.title, notice.text, notice.url]])
})
