import { expectAccessible } from '../support/access.ts'
import { fastForward, seat } from '../support/table.ts'
import { expect, PHONE, test } from '../support/test.ts'

const SIGHTS = [
  { device: 'phone', locale: 'zh-TW' },
  { device: 'desktop', locale: 'ja' },
]

for (const { device, locale } of SIGHTS)
  test(`pages are accessible when empty, loading and failed: ${device}, ${locale}`, async ({
    visitor,
  }) => {
    const options = { ...(device === 'phone' && PHONE), locale }
    const page = await visitor('Nene', options)
    const friend = await visitor('Matsu', options)
    async function look(screen: string, path: string, selector: string) {
      await page.goto(path)
      await expect(page.locator(selector).first()).toBeVisible()
      if (!selector.includes('loading'))
        await expect(page.locator('[data-state=loading]')).toHaveCount(0)
      await expectAccessible(page, `${device} ${locale} ${screen}`)
    }

    for (const path of ['', 'history', 'import', 'account', 'learn', 'rules', 'nowhere'])
      await look(`empty ${path}`, `/${path}`, 'main h1, main [data-state]')

    const id = await seat([page, friend], {})
    const review = `/games/${id}/review`
    await look('review too early', review, 'main h1, main [data-state=error]')
    await fastForward([page, friend], id)
    await look('review', review, '[data-verdict][data-complete=true]')
    await look('history', '/history', `a[href*="${id}"]`)

    const pages = { home: '/', history: '/history', review, account: '/account' }
    const data = /\/api\/(games\/|me\/|lobby)/
    await page.route(data, () => undefined)
    for (const [name, path] of Object.entries(pages))
      await look(`loading ${name}`, path, '[data-state=loading]')
    await page.route(data, (route) =>
      route.fulfill({ status: 500, json: { code: 'internal-error' } }),
    )
    for (const [name, path] of Object.entries(pages))
      await look(`failed ${name}`, path, '[data-state=error], [role=alert]')
  })
