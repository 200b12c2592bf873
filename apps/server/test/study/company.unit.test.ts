import { LIMITS } from '@nobunaga/protocol'
import { expect, test } from 'vitest'
import type { Presence } from '../../src/base/live/presence.ts'
import { Gathering } from '../../src/study/together/company.ts'

const PLAYERS = ['Aiko', 'Ben', 'Chie']
let arrivals = 0

function tab(user: string, more: Partial<Presence> = {}): Presence {
  const id = String(++arrivals)
  return { id, tab: id, user, arrived: arrivals, version: 1, doing: 'following', ...more }
}
const leading = (since: number) => ({ lead: { since, place: `move=${since}` } })

function gather(tabs: Presence[], blocks: [string, string][] = []) {
  const known = new Map(tabs.map(({ user }) => [user, { name: user, seat: null }]))
  const gathering = new Gathering(tabs, PLAYERS, { known, blocks })
  return (viewer: Presence) => {
    const { students, lead, outside } = gathering.shownTo(viewer)
    return outside ?? [...students.map(({ name, doing }) => `${name} ${doing}`), lead?.place]
  }
}

test('the latest claim leads, and of offers to lead the first', () => {
  const aiko = tab('Aiko', leading(0))
  const ben = tab('Ben', leading(0))
  expect(gather([ben, aiko])(ben)).toEqual(['Ben following', 'Aiko leading', 'move=0'])
  const chie = tab('Chie', leading(7))
  expect(gather([aiko, chie])(aiko)).toEqual(['Aiko following', 'Chie leading', 'move=7'])
})

test('a person is shown once, whatever tabs they have, and follows no one who is not there', () => {
  const tabs = [tab('Aiko', { doing: 'table' }), tab('Aiko'), tab('Ben', { doing: 'table' })]
  expect(gather(tabs)(tabs[2]!)).toEqual(['Aiko browsing', 'Ben table', undefined])
})

test('only a pass that a player offers lets a stranger see or lead', () => {
  const aiko = tab('Aiko', { pass: 'open' })
  const ben = tab('Ben')
  const guest = tab('Dai', { pass: 'open' })
  const strangers = [undefined, 'other', 'other'].map((pass) => tab('Eri', { pass, ...leading(9) }))
  const shown = gather([aiko, ben, guest, ...strangers])
  expect(shown(guest)).toEqual(['Aiko browsing', 'Ben browsing', 'Dai browsing', undefined])
  expect(strangers.map(shown)).toEqual(['unasked', 'unasked', 'unasked'])
  expect(gather([ben, guest])(guest)).toBe('unasked')
})

test('a block parts two people both ways, and the guests of one from the other', () => {
  const aiko = tab('Aiko', leading(1))
  const ben = tab('Ben', { pass: 'open' })
  const chie = tab('Chie')
  const guest = tab('Dai', { pass: 'open', ...leading(2) })
  const shown = gather([aiko, ben, chie, guest], [['Aiko', 'Ben']])
  expect(shown(aiko)).toEqual(['Aiko leading', 'Chie browsing', 'move=1'])
  for (const other of [ben, guest])
    expect(shown(other)).toEqual(['Ben following', 'Chie following', 'Dai leading', 'move=2'])
})

test('guests and tabs past their limits wait, and take no player’s room', () => {
  const aiko = Array.from({ length: LIMITS.studyTabs + 1 }, () => tab('Aiko', { pass: 'open' }))
  const guests = Array.from({ length: LIMITS.studyGuests + 1 }, (_, n) =>
    tab(`Guest ${n}`, { pass: 'open' }),
  )
  const all = [...aiko, ...guests, tab('Ben')]
  const shown = gather(all)
  expect(all.filter((one) => shown(one) === 'full')).toEqual([aiko.at(-1), guests.at(-1)])
})
