import { readFileSync } from 'node:fs'
import { expect, type Page } from '@playwright/test'
import type axe from 'axe-core'

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']
/** A theme changes only colours, so the other rules need to run in just one. */
const RULES = { dark: ['color-contrast', 'link-in-text-block'], light: WCAG }
const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8')

/** No WCAG 2.2 AA violation in either theme, no sideways scrolling, and no target under 44 px. */
export async function expectAccessible(page: Page, screen: string) {
  if (!(await page.evaluate(() => 'axe' in window))) await loadAxe(page)
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme })
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${screen} ${colorScheme}.png` })
    const found = await page.evaluate(violations, RULES[colorScheme])
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([])
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth)
  expect.soft(width, `the width of ${screen}`).toBeLessThanOrEqual(page.viewportSize()!.width)
  expect.soft(await page.evaluate(smallTargets), `the targets of ${screen}`).toEqual([])
}

/** As a script, which the browser compiles once. `page.evaluate` would compile it for each page. */
async function loadAxe(page: Page) {
  const devtools = await page.context().newCDPSession(page)
  // Detaching would take away a test's virtual authenticator.
  await devtools.send('Runtime.evaluate', { expression: AXE })
}

/** Runs in the page. Describing and sending back all that passed would cost more than the check. */
async function violations(runOnly: string[]) {
  const { run } = (window as unknown as { axe: typeof axe }).axe
  const { violations } = await run({ runOnly, resultTypes: ['violations'], selectors: false })
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
}

/** A link within a sentence is exempt, as in WCAG. */
function smallTargets() {
  return [...document.querySelectorAll('a, button, input, select, summary')]
    .filter((target) => target.checkVisibility() && getComputedStyle(target).display !== 'inline')
    .filter((target) => {
      const { width, height } = target.getBoundingClientRect()
      return Math.min(width, height) < 43.5 && !target.matches('.sr-only')
    })
    .map((target) => target.outerHTML.slice(0, 200))
}
