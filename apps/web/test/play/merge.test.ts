import { expect, test } from 'vitest'
import { merged } from '../../src/play/chat/merge.ts'

test.each([
  ['Mon.', 'Mon. Wed.', 'Mon. Tue.', 'Mon. Tue. Wed.'],
  ['', 'Mine', 'Theirs', 'Theirs\nMine'],
  ['Mon.', 'Mon. Tue. Wed.', 'Mon. Tue.', 'Mon. Tue. Wed.'],
  ['a\nb', 'A\nb', 'a\nb\nc', 'b\nc\nA'],
  ['Mōri', 'Takeda', 'Uesugi', 'Uesugi\nTakeda'],
  ['Old', '', 'Old, and new', 'Old, and new'],
  ['Old', 'Old\nMine', '', 'Mine'],
])('%j, edited to %j here and to %j elsewhere, becomes %j', (base, mine, theirs, both) => {
  expect(merged(base, mine, theirs).trim()).toBe(both)
})
