import { afterEach, beforeAll, expect, test, vi } from 'vitest'
import { computed } from 'vue'
import { setLanguage, t } from '../../src/base/words/i18n.ts'

beforeAll(() => setLanguage('en'))
afterEach(() => void vi.restoreAllMocks())

test('a text whose area nothing has named is an error, and shows once it has come', async () => {
  const error = vi.spyOn(console, 'error').mockReturnValue()
  const text = computed(() => t('score.setup.players'))
  expect(text.value).toBe('')
  await expect.poll(() => text.value).toBe('Players')
  expect(error).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('"score"'))
})
