import { expect, test } from 'vitest'
import { preferredLanguage } from '../src/languages.ts'

test.each([
  [['ja-JP', 'en'], 'ja'],
  [['zh-TW'], 'zh-Hant'],
  [['de', 'zh-CN', 'en'], 'zh-Hant'],
  [['en-GB', 'ja'], 'en'],
  [['fr'], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language)
})
