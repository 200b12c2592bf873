import { expect, test } from 'vitest'
import { seeded } from '../../../../packages/engine/test/tables.ts'
import { merged } from '../../src/play/chat/merge.ts'

test.each([
  ['Mon.', 'Mon. Wed.', 'Mon. Tue.', 'Mon. Tue. Wed.'],
  ['', 'Mine', 'Theirs', 'Theirs\nMine'],
  ['Mon.', 'Mon. Tue. Wed.', 'Mon. Tue.', 'Mon. Tue. Wed.'],
  ['a\nb', 'A\nb', 'a\nb\nc', 'A\nb\nc'],
  ['a\nb', 'a\nb\na', 'x\na\nb', 'x\na\nb\na'],
  ['a\nb', 'a\nyes\nb', 'a\nb\nyes', 'a\nyes\nb\nyes'],
  ['a\nb', 'A\nb', 'a\nB', 'A\nB'],
  ['Mon.', 'Mon. Late', 'Mon.\nTue.', 'Mon. Late\nTue.'],
  ['a', 'constructor\na', 'a\n__proto__', 'constructor\na\n__proto__'],
  ['Mōri', 'Takeda', 'Uesugi', 'Uesugi\nTakeda'],
  ['Old', '', 'Old, and new', 'Old, and new'],
  ['Old', 'Old\nMine', '', 'Mine'],
])('%j, edited to %j here and to %j elsewhere, becomes %j', (base, mine, theirs, both) => {
  expect(merged(base, mine, theirs)).toBe(both)
})

test('where both only add lines, each text is still there, whole and in order', () => {
  const draw = seeded(1)
  const line = () => ['yes', 'no', '', 'Mōri', 'Takeda'][draw(5)]!
  const edited = (lines: string[]) => lines.flatMap((old) => (draw(3) ? [old] : [old, line()]))
  for (let n = 0; n < 2000; n++) {
    const base = ['Plan', ...Array.from({ length: draw(6) }, line)]
    const edits = [edited(base), edited(base)]
    const [old, mine, theirs] = [base, ...edits].map((lines) => lines.join('\n'))
    const both = merged(old!, mine!, theirs!).split('\n')
    for (const edit of edits) {
      const found = both.reduce((count, one) => count + Number(one === edit[count]), 0)
      expect(found, JSON.stringify([old, mine, theirs])).toBe(edit.length)
    }
  }
})
