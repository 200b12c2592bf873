import { expect, type Page } from '@playwright/test'
import axe from 'axe-core'

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']

/** No WCAG 2.2 AA violation in either theme, no sideways scrolling, and no target under 44 px. */
export async function expectAccessible(page: Page, screen: string) {
  await page.evaluate(axe.source)
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme })
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${screen} ${colorScheme}.png` })
    const { violations } = await page.evaluate(
      (runOnly) => (window as unknown as { axe: typeof axe }).axe.run({ runOnly }),
      WCAG,
    )
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([])
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth)
  expect.soft(width, `the width of ${screen}`).toBeLessThanOrEqual(page.viewportSize()!.width)
  expect.soft(await page.evaluate(smallTargets), `the targets of ${screen}`).toEqual([])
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
