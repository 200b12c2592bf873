import { PHONE, expect, test } from '../support/test.ts'
import { seat } from '../support/table.ts'

test('on a phone, a long name is cut short before its number', async ({ visitor }) => {
  const long = 'Toyotomi Hideyoshi of Nagahama'
  const pages = [await visitor('Nene', PHONE), await visitor(long), await visitor(long)]
  const [phone] = pages
  await phone!.goto(`/games/${await seat(pages, { rules: { hands: 'open' } })}`)
  const second = phone!.getByRole('group', { name: `${long} (2)` })
  await expect(second.getByText('(2)', { exact: true })).toBeInViewport({ ratio: 1 })
  const stem = second.getByText(long, { exact: true })
  expect(await stem.evaluate((name) => name.scrollWidth > name.clientWidth)).toBe(true)
})
