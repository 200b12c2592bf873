import { expect, test, vi } from 'vitest'
import { computed } from 'vue'
import { language, setLanguage, t } from '../../src/base/words/i18n.ts'

test('a text whose area nothing names is an error, but comes, and follows the language', async () => {
  const error = vi.spyOn(console, 'error').mockReturnValue()
  await setLanguage('en')
  const text = computed(() => t('groups.members.title', { n: 2 }))
  expect(text.value).toBe('')
  await vi.waitUntil(() => text.value, { timeout: 60_000 })
  expect(text.value).toBe('2 members')

  await setLanguage('ja')
  expect(text.value).toMatch(/2.*人/)
  expect(error).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('"groups"'))
  error.mockRestore()
})

test('of two languages chosen at once, the later one stays', async () => {
  await Promise.all([setLanguage('zh-Hant'), setLanguage('en')])
  expect(language.value).toBe('en')
})
