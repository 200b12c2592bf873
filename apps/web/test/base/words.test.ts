import { expect, test, vi } from 'vitest'
import { computed } from 'vue'
import { language, setLanguage, t } from '../../src/base/words/i18n.ts'

test('a text outside its own pages is blank, fetches its area, and follows the language', async () => {
  await setLanguage('en')
  const text = computed(() => t('lobby.free', { n: 2 }))
  expect(text.value).toBe('')
  await vi.waitUntil(() => text.value, { timeout: 60_000 })
  expect(text.value).toBe('2 free seats')

  await setLanguage('ja')
  expect(text.value).toMatch(/2.*席|席.*2/)
})

test('of two languages chosen at once, the later one stays', async () => {
  await Promise.all([setLanguage('zh-Hant'), setLanguage('en')])
  expect(language.value).toBe('en')
})
