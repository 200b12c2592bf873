import { OPTION_NAMES, OPTIONS } from '@nobunaga/engine'
import { quoteOf, readRecord } from '@nobunaga/record'
import { beforeAll, describe, expect, test } from 'vitest'
import { loadAreas, setLanguage, t } from '../../src/base/words/i18n.ts'
import { refusalText } from '../../src/study/records/faults.ts'

const TEXT = `Players: Aiko, Ben
Rules:
Opening: Mōri+Takeda, Uesugi+Honganji, Ashikaga+Mōri > 3, 1
Round 1: Takeda Uesugi Mōri > Aiko Mōri, Ben Uesugi
Round 2: Azai Honganji Takeda
`
const read = (text) => readRecord(Buffer.from(text))
const withRules = (rules) => TEXT.replace('Rules:', `Rules: ${rules}`)

function refusal(text) {
  try {
    read(text)
  } catch (error) {
    const { fault, place } = error.facts
    return { said: refusalText(fault, place), quote: quoteOf(Buffer.from(text), fault, place) }
  }
}

async function speak(language) {
  await setLanguage(language)
  await loadAreas(['faults', 'options', 'records'])
}

describe.each(['en', 'ja', 'zh-Hant'])('in %s', (language) => {
  beforeAll(() => speak(language))

  test.each(OPTION_NAMES)('the notation reads all that the app calls %s', (name) => {
    const option = OPTIONS[name]
    const label = t(`options.${name}.label`)
    const reads = (rules, value) => expect(read(withRules(rules)).rules[name], rules).toBe(value)
    for (const value of 'max' in option ? [0, 3, 6, 9, 12] : option) {
      const word = t(`options.${name}.${'max' in option ? `steps.${value}` : `${value}.name`}`)
      reads(`${label}: ${word}`, value)
      reads(`${word} ${label}`, value)
      if (value !== 0) reads(word, value)
    }
  })

  test('the notation reads the terms of a table', () => {
    const terms = [t('options.headStart.term', { n: 2 }), t('options.secondPreparation.term')]
    const { rules } = read(withRules(terms.join(' · ')))
    expect(rules).toMatchObject({ headStart: 2, secondPreparation: 'full' })
  })
})

describe('a Japanese refusal', () => {
  beforeAll(() => speak('ja'))

  test.each([
    [TEXT.replace('Ben Uesugi', 'Ben 北条'), '武田家、上杉家、筆頭'],
    [TEXT.replace('Aiko, Ben', 'Aiko, (leader) Ben'), '：筆頭：'],
    [TEXT.replace('Players', 'Playres'), '：プレイヤー：'],
    [withRules('天下'), '勝利条件、2回目の侵略準備、手札、信長の持ち点'],
    [withRules('手札'), '手札非公開、手札公開'],
    [withRules('フル、補充'), '「2回目の侵略準備」が2回'],
    ['Players: open, Ben\nLeader: Dai', 'open、Ben'],
  ])('%#: lists what can be typed in Japanese', (text, words) => {
    expect(refusal(text).said).toContain(words)
  })
})

test('a refusal quotes its line, cut around the word at fault', () => {
  expect(
    refusal(TEXT.replace('Aiko Mōri,', '🐱 Aiko Mroi,').replaceAll('\n', '\r\n')).quote,
  ).toEqual({
    before: 'Round 1: Takeda Uesugi Mōri > 🐱 Aiko ',
    word: 'Mroi',
    after: ', Ben Uesugi',
  })
  expect(refusal(TEXT.replace('1: Takeda', '1:')).quote).toMatchObject({
    before: 'Round 1: Uesugi Mōri > Aiko Mōri, Ben Uesugi',
    word: '',
  })
  const wide = Buffer.from(`\ufeff${TEXT.replace('Aiko Mōri', 'Aiko Mroi')}`, 'utf16le')
  expect(refusal(wide).quote.word).toBe('Mroi')
  const json = JSON.stringify(read(TEXT)).replace('"take-card"', '"grab"')
  expect(refusal(json).quote).toMatchObject({
    before: expect.stringMatching(/^….{60}$/),
    word: '"grab"',
  })
})
