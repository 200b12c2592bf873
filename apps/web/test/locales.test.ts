import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { createI18n } from 'vue-i18n'
import { LANGUAGES, preferredLanguage } from '@nobunaga/words'

const src = join(import.meta.dirname, '../src')

function flatten(texts, prefix) {
  return Object.entries(texts).flatMap(([key, text]) =>
    typeof text === 'string' ? [[`${prefix}.${key}`, text]] : flatten(text, `${prefix}.${key}`),
  )
}

async function textsOf(language): Promise<Record<string, string>> {
  const folder = join(src, 'locales', language)
  const areas = readdirSync(folder).map(async (file) =>
    flatten((await import(join(folder, file))).default, file.replace('.ts', '')),
  )
  return Object.fromEntries((await Promise.all(areas)).flat())
}

const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort()
const english = await textsOf('en')

describe.each(LANGUAGES)('%s', async (language) => {
  const texts = await textsOf(language)

  test('has the keys of English, and no others', () => {
    expect(Object.keys(english).filter((key) => !texts[key])).toEqual([])
    expect(Object.keys(texts).filter((key) => !english[key])).toEqual([])
  })

  test('has the placeholders of English', () => {
    const differing = Object.keys(texts).filter(
      (key) => key in english && `${placeholders(texts[key])}` !== `${placeholders(english[key])}`,
    )
    expect(differing).toEqual([])
  })

  test('has only texts that vue-i18n can compile', () => {
    const broken = Object.entries(texts).filter(([, text]) => {
      const { t } = createI18n({ legacy: false, locale: 'x', messages: { x: { text } } }).global
      try {
        return !t('text', Object.fromEntries(placeholders(text).map((p) => [p.slice(1, -1), 1])))
      } catch {
        return true
      }
    })
    expect(broken).toEqual([])
  })
})

test('every key that the source spells out exists', () => {
  const keys = readdirSync(src, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(ts|vue)$/.test(file))
    .flatMap((file) => [...readFileSync(join(src, file), 'utf8').matchAll(/\bt\(\s*'([\w.-]+)'/g)])
    .map((match) => match[1])
  expect(keys).toContain('ui.close')
  expect(keys.filter((key) => !(key in english))).toEqual([])
})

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
