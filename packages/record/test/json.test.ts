import { readFileSync } from 'node:fs'
import { SAMPLE_GAME } from '@nobunaga/bots'
import { OPTION_NAMES, optionValues, replay, resolveRules, STANDARD_CARDS } from '@nobunaga/engine'
import { bareMove, forcedMove, moveKey } from '@nobunaga/engine'
import { LIMITS } from '@nobunaga/protocol'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { BadRecord, readRecord, writeJson } from '../src/index.ts'

const GAME = {
  format: 'nobunaga-record',
  version: 1,
  players: [{ name: 'Hideyoshi' }, { name: '明智“光秀”，' }],
  rules: { victory: 'top-general' },
  firstLeader: 0,
  deck: 'mori takeda uesugi honganji ashikaga mori azai-asakura takeda mori'.split(' '),
  moves: [
    { seat: 1, type: 'take-pair', column: 2, at: '2025-06-21T09:30:00.000Z' },
    { seat: 0, type: 'take-pair', column: 0, cause: 'order' },
    { seat: 0, type: 'take-card', faction: 'azai-asakura' },
    { seat: 1, type: 'take-leader' },
  ],
}
const CLEAN = { ...GAME, rules: resolveRules({ victory: 'top-general' }) }
const TEXT = JSON.stringify(GAME, null, 2)

const bytes = (file) => (typeof file === 'string' ? Buffer.from(file) : file)
const changed = (fields) => JSON.stringify({ ...GAME, ...fields }, null, 2)
const withMove = (n, move) => changed({ moves: GAME.moves.with(n - 1, move) })
const named = (names) =>
  TEXT.replace(/"([a-z-]+)"/g, (all, id) => (names[id] ? `"${names[id]}"` : all))

describe('a file as people save or type it reads as the clean one', () => {
  test.each(
    Object.entries({
      'a byte order mark': `\ufeff${TEXT}`,
      'UTF-16': Buffer.from(`\ufeff${TEXT}`, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16(),
      'Windows line ends': TEXT.replaceAll('\n', '\r\n'),
      capitals: TEXT.toUpperCase().replace('HIDEYOSHI', 'Hideyoshi'),
      'stray spaces': TEXT.replace(/"([^"]+)"/g, '" $1\u00a0"'),
      'spaces and underscores in words': TEXT.replace('firstLeader', 'first_leader').replaceAll(
        'take-',
        'take ',
      ),
      'English names': named({
        mori: 'Mōri',
        'azai-asakura': 'Azai–Asakura',
        ashikaga: 'Ashikaga shogunate',
      }),
      'Chinese names': named({
        takeda: '武田家',
        'azai-asakura': '淺井・朝倉家',
        honganji: '本願寺',
      }),
      'Japanese names': named({
        uesugi: '上杉',
        mori: '毛利家',
        'azai-asakura': '浅井･朝倉家',
        ashikaga: '足利幕府',
      }),
      'numbers in quotes': TEXT.replace(/: (\d)/g, ': "$1"'),
      'full-width digits and punctuation': TEXT.replace(': 2,', '：２，'),
      'curly quotes': TEXT.replace(/"([\w-]+)"/g, '“$1”'),
      'comments and trailing commas': `// Friday’s game\n${TEXT.replace(/\n}$/, ',\n} /* end */')}`,
      'unknown fields': TEXT.replaceAll('{', '{ "note": [{ "__proto__": 1 }],'),
      'nulls for what is absent': TEXT.replace('"take-leader"', '"take-leader", "cause": null'),
      'a code fence': `\`\`\`json\n${TEXT}\n\`\`\`\n`,
      'bare names': changed({ players: GAME.players.map(({ name }) => name) }),
      'an instant with an offset': TEXT.replace('T09:30:00.000Z', ' 18:30+09:00'),
    }),
  )('%s', (_, file) => {
    expect(readRecord(bytes(file))).toEqual(CLEAN)
  })
})

test('a name that holds the replacement character itself is kept', () => {
  const text = `\ufeff${TEXT.replace('Hideyoshi', 'Hide\ufffd')}`
  const wide = () => Buffer.from(text, 'utf16le')
  for (const file of [Buffer.from(text), wide(), wide().swap16()])
    expect(readRecord(file).players[0].name).toBe('Hide\ufffd')
})

test.each(OPTION_NAMES)('every value of the option %s is read', (name) => {
  for (const value of optionValues(name))
    expect(readRecord(bytes(changed({ rules: { [name]: value } }))).rules[name]).toBe(value)
})

function refusalOf(file) {
  try {
    return `read as ${JSON.stringify(readRecord(bytes(file)))}`
  } catch (error) {
    return error.message
  }
}

test('an export has a move to a line, and a fault in it names line and column', () => {
  const lines = writeJson(SAMPLE_GAME).split('\n')
  expect(JSON.parse(lines.join(''))).toEqual(SAMPLE_GAME)
  expect(lines.filter((line) => line.includes('"type"'))).toHaveLength(SAMPLE_GAME.moves.length)
  lines[12] = '    {"seat":0,"type":"take-card","faction":"hojo"},'
  expect(refusalOf(lines.join('\n'))).toMatch(/^move 5, line 13, column 44, moves\[4\].faction: /)
  expect(refusalOf('{"𠮷": 1 2}')).toMatch(/^line 1, column 9: This is not valid JSON/)
})

describe('a bad file is refused with its place and cause', () => {
  const counts = Object.fromEntries(
    Object.entries(STANDARD_CARDS).map(([id, card]) => [id, { ...card, count: 4 }]),
  )
  test.each([
    [' \n', 'There is nothing in it'],
    [Buffer.from('{\n"é": 1}', 'latin1'), 'line 2: This is not text in UTF-8'],
    [Buffer.from('\ufeff{\n"\ud800": 1}', 'utf16le'), 'line 2: This is not text in UTF-8'],
    [Buffer.from([...Buffer.from('"\ufffd'), 0xe9, 0x22]), 'line 1: This is not text in UTF-8'],
    [Buffer.from('\ufeff\0{\0}\0', 'utf16le'), 'This is not text in UTF-8'],
    [Buffer.from('{\0}\0', 'utf16le'), 'This is not text in UTF-8'],
    [Buffer.from('\0{\0}', 'utf16le').swap16(), 'This is not text in UTF-8'],
    [TEXT.replace('1,', '1'), 'line 4: This is not valid JSON'],
    [TEXT.slice(0, 60), 'line 4: This is not valid JSON'],
    [`${TEXT}\n{}`, 'This is not valid JSON'],
    ['['.repeat(100_000), 'line 1: Brackets are nested more than 64 deep'],
    [TEXT.padEnd(LIMITS.recordBytes + 1), 'larger than 256 kB'],
    ['[]', 'line 1: This must be an object'],
    [changed({ format: 'pgn' }), 'line 2, format: "pgn" is not one of nobunaga-record'],
    [changed({ version: 2 }), 'line 3, version: This record needs a newer version'],
    [changed({ deck: undefined }), 'deck: This field is missing'],
    [changed({ FirstLeader: 1 }), 'FirstLeader: This field is given twice'],
    [changed({ firstLeader: 2 }), 'line 15, firstLeader: There is no seat 2'],
    [changed({ firstLeader: 0.5 }), 'firstLeader: 0.5 is not a whole number'],
    [changed({ firstLeader: true }), 'firstLeader: true is not a whole number'],
    [changed({ players: ['Oichi'] }), 'players: A game has 2 to 5 players'],
    [changed({ players: ['Oichi', 'a\0b'] }), 'players[1]: A name is one line'],
    [changed({ players: ['Oichi', { name: '\ud800' }] }), 'players[1].name: A name is one line'],
    [changed({ rules: { headStrat: 6 } }), 'There is no such option. Write headStart'],
    [
      changed({ rules: { victroy: 'top-general' } }),
      'rules.victroy: There is no such option. Write victory',
    ],
    [changed({ rules: { cards: counts } }), 'rules.cards: These counts make a deck of 12 cards'],
    [
      changed({ deck: GAME.deck.with(3, 'hojo') }),
      'line 20, deck[3]: "hojo" is not one of takeda,',
    ],
    [
      changed({ deck: Array(9).fill('mori') }),
      'deck: The deck holds 9 of mori, and this game has only 8',
    ],
    [changed({ deck: GAME.deck.slice(0, 8) }), 'move 2, line 33: The deck has too few cards'],
    [withMove(1, { ...GAME.moves[0], at: '2025-02-30' }), 'moves[0].at: This must be a time'],
    [
      withMove(3, { seat: 0, type: 'take-card' }),
      'move 3, line 40, moves[2].faction: This field is missing',
    ],
    [
      withMove(2, { seat: 0, type: 'take-pair', column: 2 }),
      'move 2, line 34: Seat 0 cannot play this. Legal there: take-pair 0, take-pair 1.',
    ],
    [withMove(4, { seat: 0, type: 'take-leader' }), 'move 4, line 45: It is the turn of seat 1'],
    [
      JSON.stringify({ ...SAMPLE_GAME, moves: [...SAMPLE_GAME.moves, GAME.moves[0]] }),
      `move ${SAMPLE_GAME.moves.length + 1}, line 1: The game is already over`,
    ],
  ])('%#', (file, message) => {
    expect(refusalOf(file).replace(/, column \d+/, '')).toContain(message)
  })
})

test('the longest name keeps the number that a table gave it, and no second one', () => {
  const name = 'n'.repeat(LIMITS.nameLength)
  const read = (players) => readRecord(bytes(changed({ players }))).players.map((one) => one.name)
  expect(read([`${name} (2)`, name])).toEqual([`${name} (2)`, name])
  expect(read([name, `${name} (2) (2)`])).toEqual([name, `${name} (2)`])
  expect(() => read([name, `${name}n (2)`])).toThrow('A name is one line')
})

test.each([TEXT, 'Players: Aiko, Ben', '玩家：小愛、志明\n', '夜\nPlayers: Aiko, Ben'])(
  '%#: UTF-16 without a byte order mark is refused, with the cure',
  (text) => {
    for (const file of [Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()])
      expect(refusalOf(file)).toContain('with a byte order mark. Save the file as UTF-8.')
  },
)

const CONFORMANCE = readFileSync(
  new URL('../../engine/test/fixtures/conformance.jsonl', import.meta.url),
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line).record)

test('every conformance game reads as it is', () => {
  for (const record of CONFORMANCE)
    expect(readRecord(bytes(JSON.stringify(record)))).toEqual({
      ...record,
      rules: resolveRules(record.rules),
    })
})

describe('seats and forced moves may be left out', () => {
  const played = (moves) => moves.map((move) => `${move.seat} ${moveKey(move)}`)
  const read = (record, moves) => readRecord(bytes(JSON.stringify({ ...record, moves }))).moves
  function choices(record) {
    const { steps } = replay(record)
    return record.moves.filter((_, n) => !forcedMove(steps[n].game))
  }

  test('of any game', () => {
    for (const record of CONFORMANCE.filter((_, n) => n % 4 === 0)) {
      const chosen = choices(record)
      for (const moves of [record.moves.map(bareMove), chosen, chosen.map(bareMove)])
        expect(played(read(record, moves))).toEqual(played(record.moves))
    }
  })

  test('and a fault is then numbered as in the file', () => {
    const moves = choices(SAMPLE_GAME).with(20, { type: 'take-pair', column: 0 })
    expect(() => read(SAMPLE_GAME, moves)).toThrow(/^move 21, .*cannot play this/)
  })

  test('but not some of the forced moves', () => {
    const moves = SAMPLE_GAME.moves.map(bareMove).toSpliced(SAMPLE_GAME.players.length - 1, 1)
    expect(() => read(SAMPLE_GAME, moves)).toThrow('Give all forced moves, or none')
  })

  test('nor both, where a move could be either', () => {
    const deck = [...GAME.deck.slice(0, 6), 'mori', 'mori', 'mori']
    const moves = [...GAME.moves.slice(0, 2), { seat: 0, type: 'take-card', faction: 'mori' }]
    const longer = { ...GAME, deck: [...deck, 'takeda', 'uesugi', 'mori'] }
    expect(read(longer, moves)).toHaveLength(3)
    expect(() => read(longer, moves.map(bareMove))).toThrow(/^move 3, .*Give each move its seat/)
  })
})

test('a damaged file is refused, or reads as a record that replays', () => {
  const damage = fc.tuple(
    fc.nat(TEXT.length),
    fc.nat(12),
    fc.oneof(fc.string({ unit: 'binary' }), fc.json()),
  )
  const readsOrRefuses = fc.property(damage, ([at, cut, put]) => {
    try {
      return (
        replay(readRecord(bytes(TEXT.slice(0, at) + put + TEXT.slice(at + cut)))).failure === null
      )
    } catch (error) {
      return (
        error instanceof BadRecord && error.message.isWellFormed() && !/\p{Cc}/u.test(error.message)
      )
    }
  })
  fc.assert(readsOrRefuses, { seed: 1582, numRuns: 1500 })
})
