import { expect, test } from 'vitest'
import { wordsIn } from '../src/all.ts'
import { format } from '../src/format.ts'
import * as en from '../src/texts/en.ts'
import * as ja from '../src/texts/ja.ts'
import * as zhHant from '../src/texts/zh-Hant.ts'

test.each([
  ['{n} seat | {n} seats', ['0 seats', '1 seat', '2 seats']],
  ['none | one | {n} more', ['none', 'one', '2 more']],
  ['{n}席', ['0席', '1席', '2席']],
])('"%s" takes its form by n', (text, forms) => {
  expect([0, 1, 2].map((n) => format(text, { n }))).toEqual(forms)
})

test.each(['{cards}', 'a | b', '$& $1'])('the name "%s" stays text', (name) => {
  expect(wordsIn('en').t('board.log.took', { name, cards: 'Mōri' })).toBe(`${name} took Mōri.`)
})

test('a right-to-left name is fenced off', () => {
  expect(format('{name} +{n}', { name: 'שרה', n: 3 })).toBe('\u2068שרה\u2069 +3')
})

const textsOf = (group) =>
  Object.values(group).flatMap((one) => (typeof one === 'string' ? one : textsOf(one)))

test('braces hold only parameters, and bars only part two or three forms', () => {
  const texts = textsOf({ en, ja, zhHant })
  expect(texts).toContain('{n} point | {n} points')
  const broken = texts.filter(
    (text) => text.split(' | ').length > 3 || /[{}|]/.test(text.replace(/\{\w+\}| \| /g, '')),
  )
  expect(broken).toEqual([])
})
