import { readFileSync } from 'node:fs'
import { SAMPLE_GAME } from '@nobunaga/bots'
import { byFaction, byOption, deal, fullDeck, legalMoves, makeRecord } from '@nobunaga/engine'
import { moveKey, optionValues, play, replay, shuffled, STANDARD_CARDS } from '@nobunaga/engine'
import { turnedUp } from '@nobunaga/engine'
import { LIMITS, Name } from '@nobunaga/protocol'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { BadRecord, readRecord, writeJson, writeNotation } from '../src/index.ts'

const read = (text) => readRecord(Buffer.from(text))
const played = (moves) => moves.map((move) => `${move.seat} ${moveKey(move)}`)
const essentials = (record) => ({ ...record, moves: played(record.moves) })

const TEXT = `Players: Aiko, Ben, Chie
Leader: Ben
Rules: victory top-general
Opening: Mōri+Takeda, Uesugi+Azai, Honganji+Ashikaga > Aiko Uesugi+Azai, Chie Mōri+Takeda, Ben Honganji+Ashikaga
Round 1: Mōri Takeda Azai Mōri > Ben Takeda, Chie leader, Aiko Azai, Chie Mōri, Nobunaga Mōri
Round 2: Ashikaga Uesugi Honganji Takeda > Chie Ashikaga …
`
const GAME = read(TEXT)
const BARE = TEXT.replace(/(?<=>.*)(Aiko|Ben|Chie) |, Nobunaga Mōri/g, '')
const spelt = (text, words) => text.replace(/\p{L}+/gu, (word) => words[word] ?? word)

test('the notation says what it seems to say, and is written as it was read', () => {
  expect(GAME).toMatchObject({
    players: [{ name: 'Aiko' }, { name: 'Ben' }, { name: 'Chie' }],
    firstLeader: 1,
    rules: { victory: 'top-general', hands: 'hidden', cards: STANDARD_CARDS },
  })
  expect(GAME.deck.slice(2, 9).join()).toBe(
    'uesugi,azai-asakura,honganji,ashikaga,mori,takeda,azai-asakura',
  )
  expect(played(GAME.moves)).toEqual([
    ...['0 take-pair 1', '2 take-pair 0', '1 take-pair 2', '1 take-card takeda', '2 take-leader'],
    ...['0 take-card azai-asakura', '2 take-card mori', '2 take-card ashikaga'],
  ])
  expect(writeNotation(GAME)).toBe(TEXT)
})

describe('as people type it, it gives the same game', () => {
  const japanese = {
    ...{ Players: 'プレイヤー', Leader: '筆頭', Rules: 'ルール', Opening: '初期手札' },
    ...{
      Round: 'ラウンド',
      Mōri: '毛利家',
      Takeda: 'タケダ',
      Uesugi: 'うえすぎ',
      leader: '筆頭カード',
    },
    ...{ Azai: '浅井・朝倉家', Honganji: '本願寺', Ashikaga: '足利幕府', Nobunaga: '信長' },
  }
  const initials = {
    Mōri: '毛',
    Takeda: '武',
    Uesugi: '上',
    Azai: '淺',
    Honganji: '本',
    Ashikaga: '足',
  }
  test.each(
    Object.entries({
      'no names': BARE,
      'some names': TEXT.replace('Aiko Azai', 'Azai'),
      'players by their beginnings': TEXT.replace(/(?<=>.*)(A|B|C)(iko|en|hie)/g, '$1:'),
      'lower case': TEXT.toLowerCase().replace('aiko, ben, chie', 'Aiko, Ben, Chie'),
      beginnings: spelt(BARE, { Mōri: 'm', Takeda: 'T', Azai: 'az', Ashikaga: 'As', leader: 'L' }),
      'whole names': spelt(TEXT, { Azai: 'Azai–Asakura', Ashikaga: 'Ashikaga shogunate' }),
      Japanese: spelt(TEXT, japanese).replaceAll(': ', '：').replaceAll(', ', '、'),
      'Chinese without spaces': spelt(BARE, { ...initials, Opening: '開局', leader: '筆頭卡' })
        .replace(/Round (\d)/g, '第$1輪')
        .replace(/(?<=\p{sc=Han})[ +,]+/gu, ''),
      'full-width signs': TEXT.replace(/[\d:,>+]/g, (sign) =>
        String.fromCharCode(sign.charCodeAt(0) + 0xfee0),
      ).replaceAll(' ', '\u3000'),
      'only spaces': BARE.replace(/[:,>+]/g, ' '),
      'other separators': TEXT.replaceAll(',', ';').replaceAll('>', '->').replaceAll('+', '/'),
      'tabs and bars': BARE.replace(/, /g, '\t').replaceAll('>', '|'),
      'a sentence': TEXT.replace(', Chie\n', ' and Chie\n').replace(
        'Ben Takeda',
        'Ben takes Takeda',
      ),
      'dashes for colons': TEXT.replaceAll(':', ' -'),
      'a remark on a label': TEXT.replace('Players', 'Players (clockwise)'),
      'names with plus signs': TEXT.replace('Aiko, Ben, Chie', 'Aiko + Ben + Chie'),
      'the leader in a sentence': TEXT.replace('Leader:', 'Leader is'),
      'the leader above the players': `leader ben\n${BARE.replace('Leader: Ben', '')}`,
      'the leader marked': TEXT.replace('Leader: Ben', '').replace('Ben,', 'Ben (leader),'),
      ordinals: TEXT.replace('Round 1', '1st round').replace('Round 2', 'Round two'),
      'numbered columns': TEXT.replace(/(?<=Opening: )(.*?), (.*?), /, '1) $1 2) $2 3) '),
      'columns by number': BARE.replace(/(?<=Opening.*>).*/, ' column 2, 1, 3'),
      'a pair the other way round': TEXT.replace('Aiko Uesugi+Azai', 'Aiko Azai Uesugi'),
      'no forced moves': TEXT.replace(', Ben Honganji+Ashikaga', '').replace(', Chie Mōri,', ','),
      'short labels': TEXT.replace('Round 1:', 'R1').replace('Round 2:', '2.'),
      'an option by its value': TEXT.replace('victory top-general', 'Top General'),
      'a title, blank lines and comments': `Players’ night, 21 June\n[Round 3 of the cup]\n\n${TEXT.replaceAll('\n', ' # Takeda!\n\n// or: Mōri\n')}`,
      'a list in a code fence': `Look:\n\`\`\`\n${TEXT.replace(/^(\w+( \d)?:)/gm, '- **$1**')}\`\`\``,
      'UTF-16 from Windows': Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`, 'utf16le'),
    }),
  )('%s', (_, text) => expect(read(text)).toEqual(GAME))

  test.each(['Mōri x2, T, Az >', 'mori×2 T Az'])('a card that is there twice: %s', (market) => {
    const typed = (cards) => read(TEXT.replace('Mōri Takeda Azai Mōri >', cards))
    expect(typed(market)).toEqual(typed('M M T Az >'))
  })

  test.each([
    'hands open headStart 3 secondPreparation full',
    'open full head start 3',
    'full second preparation and 3-point head start, open hands',
    'Beat Nobunaga, Open hands, head start of 3, Full',
    '公開手札、持ち点は3点、フルの2回目の侵略準備',
    '公開手牌信長起始3分第二次侵略準備完整',
  ])('options in either order: %s', (rules) => {
    const typed = (options) => read(TEXT.replace('victory top-general', options))
    expect(typed(rules)).toEqual(typed('secondPreparation full, hands open, headStart 3'))
  })

  // The reader takes these from the app's texts, and a file that uses them outlives a rewording.
  test.each(
    Object.entries({
      'victory beat-nobunaga': [
        'Who wins: Beat Nobunaga',
        '勝利条件 信長超え',
        '勝利條件 勝過信長',
      ],
      'victory top-general': ['Top general', '一番手柄', '第一武將'],
      'secondPreparation top-up': ['Top up', '2回目の侵略準備 補充', '第二次侵略準備 補足'],
      'secondPreparation full': ['Full', 'フル', '完整'],
      'hands hidden': ['Hidden hands', '手札 手札非公開', '手牌 手牌隱藏', '非公開', '隱藏'],
      'hands open': ['Open hands', '手札公開', '手牌公開', '公開'],
      'headStart 0': ['Nobunaga’s head start: none', '信長の持ち点なし', '信長的起始分數無'],
      'headStart 3': ['Wary', '油断なし', '警覺', '起始分數 3'],
      'headStart 6': ['Dangerous', '強敵'],
      'headStart 9': ['Fearsome', '覇王', '霸王'],
      'headStart 12': ['Demon King', '魔王'],
    }),
  )('the released words for %s', (meant, spellings) => {
    const typed = (options) => read(TEXT.replace('victory top-general', options))
    for (const spelling of spellings) expect(typed(spelling), spelling).toEqual(typed(meant))
  })

  test.each([
    'プレイヤー 筆頭 ルール カード 初期手札 ラウンド 合戦 山札',
    '玩家 筆頭 規則 卡牌 開局 回合 合戰 牌庫',
  ])('the released labels %s', (labels) => {
    const english = 'Players Leader Rules Cards Opening Round Battle Deck'.split(' ')
    const words = Object.fromEntries(labels.split(' ').map((label, n) => [english[n], label]))
    const text = `Rules: open\nCards: Mōri 10 × 4+4\n${writeNotation(SAMPLE_GAME).replace(/Rules.*/, '')}`
    expect(read(spelt(text, words))).toEqual(read(text))
  })

  test('a player who is named like a faction', () => {
    expect(read(TEXT.replaceAll('Chie', 'Mori')).moves).toEqual(GAME.moves)
    expect(read(BARE.replaceAll('Chie', 'Mori')).moves).toEqual(GAME.moves)
  })
})

describe('what is unclear or wrong is refused, with its line and what would fit', () => {
  test.each([
    [
      'Aiko Azai',
      'Aiko A',
      'move 6, line 5, column 64: “A” is ambiguous. What fits there: mori, azai-asakura.',
    ],
    [
      '1: Mōri',
      '1: A',
      'line 5, column 10: “A” is ambiguous. What fits there: azai-asakura, ashikaga.',
    ],
    [
      '1: Mōri',
      '1: Hōjō',
      'line 5, column 10: “Hōjō” does not fit. What fits there: takeda, uesugi,',
    ],
    ['1: Mōri', '1:', 'line 5: 4 cards are turned up here, not 3.'],
    [
      'Ben Takeda',
      'Ben leader',
      'Ben cannot choose “leader”. What fits there: takeda, mori, azai-asakura.',
    ],
    ['Aiko Azai', 'Ben Azai', 'It is the turn of Aiko, not of Ben.'],
    [/, Aiko Azai.*/, '', 'move 6, line 5: The line ends while Aiko has a choice to make.'],
    ['Nobunaga Mōri', 'Nobunaga Azai', '“Azai” does not fit. What fits there: mori.'],
    ['Nobunaga Mōri', 'Takeda', '“Takeda” comes after the last move of this line.'],
    [
      'Aiko Uesugi+Azai',
      '0',
      'What fits there: mori+takeda, uesugi+azai-asakura, honganji+ashikaga.',
    ],
    [/Round 2.*/, 'Battle: Mōri\nDeck: T T T T', 'line 6: A line “Round:” comes here.'],
    [
      'Ashikaga …',
      'Ashikaga, Aiko U, Ben H',
      'move 10, line 6, column 71: The next market is turned up',
    ],
    ['Leader: Ben', 'Leader: Dai', 'line 2: “Dai” does not fit. What fits there: Aiko, Ben, Chie.'],
    ['Leader: Ben', 'Leader: Ben\nLeader: Aiko', 'line 3: There is a line of this kind already.'],
    ['victory', 'victroy', 'line 3, column 8: “victroy” does not fit. What fits there: victory,'],
    ['top-general', 'open', '“open” does not fit. What fits there: beat-nobunaga, top-general.'],
    ['victory top-general', 'open hands, hidden hands', 'column 20: “hands” is given twice'],
    ['victory top-general', 'hands', '“hands” needs its value. What fits there: hidden, open.'],
    [
      'victory top-general',
      'head start of',
      '“head start” needs its value. What fits there: 0–20.',
    ],
    ['victory top-general', 'head start of three', 'three is not a whole number'],
    ['victory top-general', 'head start of -3', 'must be from 0 to 20'],
    ['victory top-general', '21 head start', 'must be from 0 to 20'],
    ['victory top-general', 'no open hands', '“no” does not fit'],
    ['victory top-general', '手札公開なし', '“なし” does not fit'],
    [/Rules.*/, 'Cards: Mōri 10 4', '“Mōri” needs its count and its two values'],
    [/Rules.*/, 'Cards: Mōri 10 -4 4', 'must be from 0 to 20'],
    [
      /Rules.*/,
      'Cards: Mōri 2 4+4, Takeda 20 6+1',
      'line 5: The deck holds 3 of mori, and this game has only 2.',
    ],
    [/$/, 'good game', 'line 7: “good game” has no label. Join it to the line above, put #'],
    ['Aiko, Ben', 'Aiko (leader), Ben', 'line 2: “Ben” does not fit. What fits there: Aiko.'],
    ['Aiko, Ben', 'Aiko, (leader) Ben', '“(leader)” does not fit. What fits there: Leader:'],
    ['1: Mōri', '1: Mōri x2', 'line 5: 4 cards are turned up here, not 5.'],
    [', Ben, Chie', '', 'line 1: A game has 2 to 5 players.'],
    ['Players', 'People', 'line 1, column 1: “People” does not fit. What fits there: Players:'],
    [/^.*$/s, 'Good game, all', 'needs a line such as “Players: Aiko, Ben”'],
    [/$/, `Deck: ${'M '.repeat(LIMITS.notationLength)}`, 'longer than 20000 characters'],
    [/$/, '# a comment\n'.repeat(LIMITS.notationLines), 'or 1000 lines'],
  ])('%#: %s', (from, to, message) => {
    expect(() => read(TEXT.replace(from, to))).toThrow(message)
  })

  test('a word that may be a player or a card', () => {
    const text = BARE.replace('Chie', 'Ashikaga').replace('Ashikaga …', 'Ashikaga Uesugi')
    expect(() => read(text)).toThrow('line 6: A word here may be a player or a card')
  })
})

describe('one edit to the example in the docs', () => {
  const page = readFileSync(new URL('../../../docs/players/notation.md', import.meta.url), 'utf8')
  const EXAMPLE = /```text\n([^`]*)/.exec(page)[1]
  const UNLED = EXAMPLE.replace('Leader: Ben\n', '')
  const withPlayers = (line, text = EXAMPLE) => text.replace(/Players.*/, line)
  const titled = (title, text = EXAMPLE) => text.replace(/.*/, title)

  test('unedited, it reads to the end of its battle line', () => {
    const { moves, players, firstLeader } = read(EXAMPLE)
    expect([players.map(({ name }) => name), firstLeader]).toEqual([['Aiko', 'Ben', 'Chie'], 1])
    expect(moves.slice(-2).map(moveKey)).toEqual(['attack uesugi', 'attack mori'])
  })

  test.each([
    ...[
      '【Players】 ',
      '【玩家】',
      '[Players] ',
      '「プレイヤー」',
      '《Players》：',
      '<Players> ',
      '【Players:】 ',
      '**Players** ',
      '**【Players】** ',
      '__Players:__ ',
      'Players → ',
      '【Players】（時計回り） ',
      '【Players (3)】 ',
    ].map((label) => `${label}Aiko, Ben, Chie`),
    ...[
      'Aiko、Ben、Chie。',
      'Aiko，Ben，Chie．',
      'Aiko Ben Chie。',
      'Aiko, Ben, Chie.',
      'Aiko, Ben and Chie.',
      '「Aiko」「Ben」「Chie」。',
      'Aiko, Ben, "Chie".',
    ].map((list) => `Players: ${list}`),
    ...[' → ', '→', ' -> ', ' > ', '＞', ' => ', ' ⇒ ', ' ➡️ ', ' - ', '・', '･', '＋', '&'].map(
      (sign) => `Players: ${['Aiko', 'Ben', 'Chie'].join(sign)}`,
    ),
    'Players: "Aiko" → Ben → Chie。',
  ])('%s', (line) => expect(read(withPlayers(line))).toEqual(read(EXAMPLE)))

  test('every label in brackets', () => {
    expect(read(EXAMPLE.replace(/^(.*?): /gm, '【$1】'))).toEqual(read(EXAMPLE))
  })

  test.each([
    ...[
      'Aiko，Ben（Ｌ），Chie',
      'Aiko, Ben (ｌｅａｄｅｒ), Chie',
      'Aiko、Ben【筆頭】、Chie。',
      'Aiko, Ben [L], Chie',
    ],
    ...['Aiko Ben (first leader) Chie', 'Aiko → Ben ( L ) → Chie', '"Aiko", "Ben" (L), Chie'],
  ])('the leader is marked in %s', (list) => {
    expect(read(withPlayers(`Players: ${list}`, UNLED))).toEqual(read(EXAMPLE))
  })

  test.each([
    '筆頭争いの夜',
    'Leader of the pack night',
    '【筆頭】争いの夜',
    'Rules of war',
    'Cards night',
  ])('%s is a title, with or without a line for the leader', (title) => {
    expect(read(titled(title))).toEqual(read(EXAMPLE))
    expect(read(`${title}\nPlayers: A, B\nOpening: T U M H T U`).firstLeader).toBe(0)
  })

  test('a setting above the players is no title, even with a slip in it', () => {
    for (const line of ['筆頭Ben', '【Leader】Ben'])
      expect(read(titled(line, UNLED))).toEqual(read(EXAMPLE))
    for (const line of ['Leader Bne', '筆頭はBenです'])
      expect(() => read(titled(line, UNLED))).toThrow(/^line 1: .* does not fit/)
    expect(read(titled('【Rules】 open hands')).rules.hands).toBe('open')
  })

  test.each([
    ['Leadre: Ben', 'Leader'],
    ['Leder Ben', 'Leader'],
    ['Leeader：Ben', 'Leader'],
    ['【Leadar】Ben', 'Leader'],
    ['Ruels: open hands', 'Rules'],
    ['Crads: Takeda 9 5 4', 'Cards'],
  ])('%s above the players is named by its line', (line, label) => {
    expect(() => read(`${line}\nPlayers: Aiko, Ben\nOpening: T U M H T U`)).toThrow(
      new RegExp(`^line 1, .*fits there: ${label}:`),
    )
  })

  test.each([
    'Winner: Ben',
    'Dealer: Ben',
    '筆者：Ben',
    'Header: our first night',
    'Rulers of Owari',
  ])('%s only resembles a setting, and is a title', (title) => {
    expect(read(`${title}\nPlayers: Aiko, Ben\nOpening: T U M H T U`).firstLeader).toBe(0)
  })

  test.each(['Playres:', 'Playres', 'プレーヤ：', '【Playres】'])(
    '%s is named by its line',
    (label) => {
      expect(() => read(EXAMPLE.replace('Players:', label))).toThrow(
        /^line 3, .*fits there: Players:/,
      )
    },
  )
})

test.each(['Oda Jr.', 'モーニング娘。', 'Ben [L]', 'Ben【筆頭】', 'A → B', 'A - B', '】 A'])(
  'a stored export that left %s unquoted keeps that name',
  (name) => {
    for (const names of [
      [name, 'Aiko'],
      ['Aiko', name],
    ]) {
      const text = `Players: ${names.join(', ')}\nLeader: Aiko\nOpening: T U M H T U > …`
      expect(read(text).players).toEqual(names.map((one) => ({ name: one })))
    }
  },
)

/** What the notation gives a meaning to. Names are made of up to three of them. */
const TRICKY = [
  ...[
    'Mori',
    'Moriarty',
    'Mōri Takeda',
    'Mori, Takeda',
    'A',
    'L',
    '2',
    'column',
    'and',
    'Ben',
    'is',
  ],
  ...[
    ' (2)',
    ' (L)',
    '（Ｌ）',
    ' [L]',
    '【筆頭】',
    ' + ',
    'Nobunaga',
    '上田',
    '毛利',
    'Players',
    '🐱',
  ],
  ...['#1', ' // ', '"Al"', ' > ', ' → ', ' - ', '...', '```', '\u3000', '\u200b', 'אב'],
  ...' .。、,:：\\"“”「」【】{[*_・…※',
]

const games = fc
  .record({
    names: fc.uniqueArray(
      fc
        .oneof(
          { weight: 3, arbitrary: fc.constantFrom('Aiko', 'Chie', 'Dai', '光秀', 'Oda Jr.') },
          { weight: 3, arbitrary: fc.string({ unit: fc.constantFrom(...TRICKY), maxLength: 3 }) },
          fc.string({ maxLength: LIMITS.nameLength }),
          fc.string({ unit: 'grapheme', maxLength: 4 }),
        )
        .filter((name) => name === name.trim() && Name.safeParse(name).success),
      { minLength: 2, maxLength: 5 },
    ),
    length: fc.oneof(fc.nat(70), fc.constant(Infinity)),
    random: fc.infiniteStream(fc.noBias(fc.nat())),
  })
  .map(({ names, length, random }) => {
    const chance = (bound) => random.next().value % bound
    const one = (items) => items[chance(items.length)]
    const printed = byFaction(() => ({
      count: 10 + chance(3),
      first: chance(21),
      second: chance(21),
    }))
    const cards = one([STANDARD_CARDS, printed])
    const rules = { ...byOption((name) => one(optionValues(name))), cards }
    const deck = shuffled(fullDeck(cards, names.length), chance)
    const setup = { players: names.length, rules, firstLeader: chance(names.length), deck }
    const moves = []
    let game = deal(setup)
    while (game.turn !== null && moves.length < length) {
      moves.push({ seat: game.turn, ...one(legalMoves(game)) })
      game = play(game, moves.at(-1)).game
    }
    return makeRecord({ ...setup, deck: one([deck, turnedUp(setup, game)]) }, names, moves)
  })

test('whatever names and options a table had, its export imports with each name in its own seat', () => {
  const roundTrip = fc.property(games, (record) => {
    const text = writeNotation(record)
    expect(essentials(read(text)), text).toEqual(essentials(record))
    expect(text.length, 'a chat message').toBeLessThanOrEqual(2000)
    expect(read(writeJson(record))).toEqual(record)
  })
  fc.assert(roundTrip, { seed: 1582, numRuns: 400 })
})

test('a damaged text is refused, or reads as a record that replays', () => {
  const text = writeNotation(read(JSON.stringify(SAMPLE_GAME)))
  const damage = fc.tuple(fc.nat(text.length), fc.nat(12), fc.string({ unit: 'binary' }))
  const readsOrRefuses = fc.property(damage, ([at, cut, put]) => {
    try {
      return replay(read(text.slice(0, at) + put + text.slice(at + cut))).failure === null
    } catch (error) {
      return error instanceof BadRecord && !/\p{Cc}/u.test(error.message)
    }
  })
  fc.assert(readsOrRefuses, { seed: 1582, numRuns: 300 })
})
