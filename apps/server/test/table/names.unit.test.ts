import { fullDeck, resolveRules } from '@nobunaga/engine'
import { FACTIONS } from '@nobunaga/engine'
import { LANGUAGES } from '@nobunaga/words'
import { wordsIn } from '@nobunaga/words/all'
import { expect, test } from 'vitest'
import { previewOf } from '../../src/program/app/preview.ts'
import { clipped } from '../../src/program/cli/columns.ts'
import { compose } from '../../src/notices/compose.ts'
import { fold } from '../../src/table/evolve.ts'
import { seatNames, unseatedName } from '../../src/table/seats/names.ts'
import { startEvent } from '../../src/table/seats/seating.ts'
import { publicView } from '../../src/table/view.ts'

const rules = resolveRules()

/** An open table. `null` seats a bot. */
function waiting(...given: (string | null)[]) {
  const opened = { type: 'opened', by: '0', seats: given.length, rules, invite: 'x' }
  const seated = given.map((name, n) => ({
    type: 'seated',
    ...(name ? { user: `${n}` } : { bot: 'easy' }),
  }))
  const state = { table: null, guests: [], names: { ...given } }
  return after(state, opened, ...seated)
}

function after(state, ...events) {
  const entries = events.map((event) => ({ event, at: 0 }))
  return { ...state, table: fold('game', state.table, entries) }
}

const started = (state, draw) => after(state, { ...startEvent(state.table, () => 0), draw })

test('players and bots keep their names when the seats are drawn', () => {
  const open = waiting('Sam', 'sam', null, null)
  expect(seatNames(open)).toEqual(['Sam', 'sam (2)', 'Katsuie', 'Nagahide'])
  expect(seatNames(started(open, [3, 1, 2, 0]))).toEqual(['Nagahide', 'sam (2)', 'Katsuie', 'Sam'])
})

test('a game that the release started keeps the names that it has had', () => {
  const deck = fullDeck(rules.cards, 4)
  const start = { type: 'started', draw: [3, 1, 2, 0], firstLeader: 0, deck, rules }
  const names = seatNames(after(waiting('Sam', 'sam', null, null), start))
  expect(names).toEqual(['Katsuie', 'sam', 'Nagahide', 'Sam (2)'])
})

test('no player reads like Nobunaga, the reader or a faction, in any language', () => {
  const words = LANGUAGES.map(wordsIn).flatMap(({ t, factionName }) => [
    t('board.nobunaga'),
    ...FACTIONS.map(factionName),
  ])
  for (const word of [...words, 'You', 'あなた', '你', 'ＮＯＢＵ naga'])
    expect(seatNames(waiting(word, 'Aki'))).toEqual([`${word} (2)`, 'Aki'])
})

test('someone who has left the table does not speak under a player’s name', () => {
  const state = waiting('Sam', 'Aki')
  const names = ['Sam', 'You', 'Ben', null].map((name) => unseatedName(state, name))
  expect(names).toEqual(['Sam (2)', 'You (2)', 'Ben', 'Former player'])
})

test('a terminal’s column cuts a long name before its number', () => {
  expect(clipped('Toyotomi Hideyoshi of Nagahama (2)')).toMatch(/^Toyo.*…\(2\)$/)
})

test('notices and link previews fence off a right-to-left name', () => {
  const state = started(waiting('שרה', 'علي', 'Aki'), [0, 1, 2])
  const all = '\u2068שרה\u2069, \u2068علي\u2069, and Aki'
  expect(previewOf(publicView(state), undefined).title).toBe(`NOBUNAGA: ${all}`)
  const notice = compose({ kind: 'start', game: 'game' }, state, { user: null, language: 'en' }, 0)
  expect(notice.lines[0]).toBe(`The game has begun: ${all} against Nobunaga.`)
  expect(seatNames(state)[0]).toBe('שרה')
})
