import { LANGUAGE_NAMES, LANGUAGES } from '@nobunaga/words'
import type { Page } from '@playwright/test'
import { openPaused, unseenBattle } from '../support/battle.ts'
import { button, catchUp, move } from '../support/board.ts'
import { call, fastForward, moverOf, seat, viewOf } from '../support/table.ts'
import { expect, HEARING, PHONE, test, WATCHING } from '../support/test.ts'

/** The board's texts that are drawn under 11 px, those of style sheets included. */
const smallTexts = (page: Page) =>
  page.locator('[data-board] *').evaluateAll((elements) =>
    elements
      .filter((element) => element.checkVisibility() && !element.closest('.sr-only'))
      .flatMap((element) => {
        const own = [...element.childNodes].filter((node) => node instanceof Text)
        const drawn = ['::before', '::after'].map((part) => getComputedStyle(element, part))
        return [
          ...own.map(({ data }) => [data.trim(), getComputedStyle(element).fontSize]),
          ...drawn.map(({ content, fontSize }) => [content.replace(/^(none|"")$/, ''), fontSize]),
        ]
      })
      .filter(([text, size]) => text && parseFloat(size!) < 11),
  )

test('no text on a phone’s board of five is under 11 px, in any language', async ({ visitor }) => {
  const phone = await visitor('Ai', { ...PHONE, reducedMotion: 'reduce' })
  const pages = [phone]
  for (const name of ['Ben', 'Cho', 'Dai', 'Eri']) pages.push(await visitor(name))
  const id = await seat(pages, { rules: { hands: 'open' } })

  const stages = [
    (view: any) => view.board.phase === 'preparation' && view.board.round === 2,
    (view: any) => view.board.phase === 'battle',
  ]
  for (const reached of stages) {
    await phone.goto('about:blank')
    const { moveCount } = await fastForward(pages, id, reached)
    await phone.goto(`/games/${id}`)
    await catchUp(phone, moveCount)
    await expect(phone.locator('[data-board] [data-face]')).toHaveCount(5)
    await phone.locator('.app-header .settings').tap()
    for (const language of LANGUAGES) {
      await phone.getByRole('radio', { name: LANGUAGE_NAMES[language] }).check()
      await expect(phone.locator('html')).toHaveAttribute('lang', language)
      expect(await smallTexts(phone)).toEqual([])
    }
  }
})

test('nor is any in an attack on a phone’s board of five', async ({ visitor }) => {
  const phone = await visitor('Ai', { ...PHONE, ...WATCHING })
  const pages = [phone]
  for (const name of ['Ben', 'Cho', 'Dai', 'Eri']) pages.push(await visitor(name))
  const advance = await openPaused(phone, `/games/${(await unseenBattle(pages)).id}`)
  while ((await phone.locator('[data-beat=lead]').count()) === 0) {
    expect(await smallTexts(phone)).toEqual([])
    await advance(700)
  }
})

test('a table is silent until a tap, and again once the switch is off', async ({ visitor }) => {
  const pages = [await visitor('Ai', HEARING), await visitor('Ben', HEARING)]
  const id = await seat(pages)
  const mover = (await moverOf(pages, id))!
  const page = pages.find((one) => one !== mover)!
  await page.addInitScript(() => {
    const heard = Object.assign(window, { contexts: 0, sounds: 0, tapped: false })
    // To the browser, whatever a test evaluates is a tap.
    addEventListener('click', (event) => (heard.tapped ||= event.isTrusted), true)
    Object.defineProperty(navigator.userActivation, 'hasBeenActive', { get: () => heard.tapped })
    performance.now = () => 0
    window.AudioContext = class extends AudioContext {
      counted = ++heard.contexts
    }
    navigator.vibrate = () => ++heard.sounds > 0
  })
  const count = (name: string) => page.evaluate((key) => (window as any)[key], name)
  await page.goto(`/games/${id}`)
  await catchUp(page, 0)
  const toOwnTurn = async () => {
    const { you } = await viewOf(page, id)
    await catchUp(page, (await fastForward(pages, id, (view) => view.turn === you)).moveCount)
  }
  await toOwnTurn()
  expect(await count('contexts')).toBe(0)

  await move(page)
  await expect.poll(() => count('sounds')).toBeGreaterThan(0)

  await button(page, 'Settings').click()
  await page.getByRole('switch', { name: 'Sound and vibration' }).click()
  await page.keyboard.press('Escape')
  await toOwnTurn()
  const before = await count('sounds')
  await move(page)
  await toOwnTurn()
  expect(await count('sounds')).toBe(before)
})

test('a portrait is chosen by keyboard, and the focus stays near a button that goes', async ({
  visitor,
}) => {
  const page = await visitor('Ai')
  await page.goto('/account')
  await page.getByRole('radio', { name: 'Fox mask' }).check()
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('ArrowRight')
  await expect.poll(() => call(page, 'GET', '/me/portrait')).toEqual({ portrait: 'princess' })

  const { id } = await call(page, 'POST', '/games', { seats: 3 })
  await call(page, 'POST', `/games/${id}/bots`, { level: 'easy' })
  await page.goto(`/games/${id}`)
  await expect(page.locator('[data-seats] [data-face=princess]')).toBeVisible()
  await button(page, 'Remove Katsuie').press('Enter')
  await expect(page.locator('[data-seats] > li').nth(1)).toBeFocused()
})
