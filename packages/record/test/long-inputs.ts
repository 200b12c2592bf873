import { SAMPLE_GAME } from '@nobunaga/bots'
import { LIMITS } from '@nobunaga/protocol'
import fc from 'fast-check'

/** What readers treat specially. Accents out of order, and U+FDFA, are costly to normalise. */
const PIECES = [
  ...['\r', '\n', ' ', '\t', 'a', '0', '.', '-', ',', ';', '=', '@', '%', '/', '*', '\\', '"', '`'],
  ...['[', '{', '[]', '{}', '0,', '//', 'a.', 'http://', '“', '，', 'é', '\u0301\u0316', '\ufdfa'],
  ...['\u200b', '\ufffd'],
]

/** Each piece alone, then seeded mixtures of them. */
export function units(mixtures: number): string[] {
  const mixture = fc.array(fc.constantFrom(...PIECES), { minLength: 2, maxLength: 3 })
  const mixed = fc.sample(mixture, { seed: 1582, numRuns: mixtures })
  return [...PIECES, ...mixed.map((pieces) => pieces.join(''))]
}

/** Repeats `unit` in place of the `…` of `frame`, up to so many bytes in all. */
export function filled(frame: string, unit: string, bytes: number): string {
  const count = Math.floor((bytes - Buffer.byteLength(frame)) / Buffer.byteLength(unit))
  return frame.replace('…', () => unit.repeat(count))
}

const withFields = (fields: object): string => JSON.stringify({ ...SAMPLE_GAME, ...fields })
const atInstant = (at: string) => withFields({ moves: [{ ...SAMPLE_GAME.moves[0], at }] })

const RECORD_FRAMES = {
  'in braces': '{…}',
  'in a code fence': '```…x',
  'in a comment': `/*…*/${withFields({})}`,
  'as a key': withFields({ '…': 0 }),
  'as a number': withFields({ version: '…' }),
  'as a name': withFields({ players: ['…', 'B'] }),
  'as an option': withFields({ rules: { x: '…' } }),
  'as a faction': withFields({ deck: ['…'] }),
  'as an instant': atInstant('2025-06-21T09:30:00.…Z'),
}

const OPENING = 'Players: A, Mori\nOpening: T U M H T U >'
const NOTATION_FRAMES = {
  'as a title': `x…\n${OPENING}`,
  'among players': 'Players: A, …',
  'as the only player': 'Players: …',
  'in a market': 'Players: A, B\nOpening: …',
  'among picks': `${OPENING} …`,
  ...Object.fromEntries(
    ['Leader', 'Rules', 'Cards', 'Deck'].map((label) => [
      `after ${label}`,
      `${OPENING}\n${label}: …`,
    ]),
  ),
}

/** Files of the largest size, by what they hold: long runs, and then as many parts as may be. */
export function* longRecords(mixtures: number): Generator<[name: string, file: string]> {
  for (const [place, frame] of Object.entries(RECORD_FRAMES))
    for (const unit of units(mixtures))
      yield [`${JSON.stringify(unit)} ${place}`, filled(frame, unit, LIMITS.recordBytes)]

  for (const [place, frame] of Object.entries(NOTATION_FRAMES))
    for (const unit of [...units(mixtures), 'M ', '武', 'B\n', '|', '・', '“”'])
      yield [`${JSON.stringify(unit)} ${place}`, filled(frame, unit, LIMITS.notationLength)]

  const many = (share: number, make: (n: number) => unknown) =>
    Array.from({ length: Math.floor((LIMITS.recordValues - 1000) * share) }, (_, n) => make(n))
  const keys = Object.fromEntries(many(1, (n) => [`key ${n}`, 'é']) as [string, string][])
  const signs = String.fromCodePoint(...Array.from({ length: 50_000 }, (_, n) => 0x100 + n))
  for (const line of ['#\n', 'B\n', `${'B '.repeat(9)}\n`])
    yield [
      `many lines of ${JSON.stringify(line)}`,
      filled(`${OPENING}\n…`, line, LIMITS.recordBytes),
    ]
  for (const title of ['Leader of the pack\n', 'Rules of war and all\n', 'Cards of the old box\n'])
    yield [`many titles of ${JSON.stringify(title)}`, filled(`…${OPENING}`, title, 18_000)]
  yield ['many cards', withFields({ deck: many(1, () => 'Ashikaga shogunate') })]
  yield ['many moves', withFields({ moves: many(1 / 5, () => SAMPLE_GAME.moves[0]) })]
  yield ['many keys', withFields(keys)]
  yield ['many options', withFields({ rules: keys })]
  yield ['many different signs', `{${signs}}`]
  const twice = `"format":{${many(1 / 2, () => '"a":1').join()}}`
  yield ['a field given often', `{${twice}${many(1 / 5, () => ',"format":{"a":1}').join('')}}`]
}
