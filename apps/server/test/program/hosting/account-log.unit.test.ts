import { expect, test } from 'vitest'
import { parseLog } from '../../../src/program/hosting/account-logs.ts'

const id = '0b9f3c1e-52aa-8d10-8f3e-6c1d2a7b9e44'
const entry = { act: 'erased', id, at: '2027-01-02T03:04:05.000Z' }
const line = JSON.stringify(entry)

test.each([
  ['as it is written', `${line}\n`],
  ['from Windows', `\r\n${line}\r\n`],
  ['with an id in capitals', line.replace(id, id.toUpperCase())],
  ['among a journal’s lines', `-- Boot --\nJan 02 play nobunaga[7]: ${line}\n{"msg":"Serving"}`],
  ['beside a line that quotes one', `${line}\n${JSON.stringify({ reply: line })}`],
])('an entry is read %s', (_, text) => expect(parseLog(text, 'log')).toEqual([entry]))

test.each([
  ['a cut line', `${line}\n${line.slice(0, 30)}`, 'Line 2 of log is damaged'],
  ['two lines run together', line + line, 'Line 1 of log is damaged'],
  ['an unknown act', line.replace('erased', 'muted'), 'Line 1 of log is damaged'],
  ['a name for an id', line.replace(id, 'Oichi'), 'Line 1 of log is damaged'],
])('%s is refused', (_, text, cause) => expect(() => parseLog(text, 'log')).toThrow(cause))
