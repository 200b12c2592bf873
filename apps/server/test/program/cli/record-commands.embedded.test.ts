import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { SAMPLE_GAME, judgeGame, summarise } from '@nobunaga/bots'
import { legalMoves, replay, resultOf } from '@nobunaga/engine'
import { afterAll, expect, test } from 'vitest'
import { reviewText } from '../../../src/program/cli/review-text.ts'
import { nobunaga } from '../../support/process.ts'

const folder = mkdtempSync(join(tmpdir(), 'nobunaga-records-'))
afterAll(() => rmSync(folder, { recursive: true }))

function file(name, moves) {
  writeFileSync(join(folder, name), JSON.stringify({ ...SAMPLE_GAME, moves }))
  return join(folder, name)
}
const { moves } = SAMPLE_GAME
const { steps } = replay(SAMPLE_GAME)
const whole = file('whole.json', moves)
const begun = file('begun.json', moves.slice(0, 5))
const lines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

test('replay prints a line a file, and names the bad ones without stopping', async () => {
  const bad = file('bad.json', moves.toSpliced(2, 0, moves[0]))
  const absent = join(folder, 'absent')
  const { code, stdout, stderr } = await nobunaga(['replay', whole, bad, absent, begun, '--json'])
  expect(lines(stdout)).toEqual([
    { finished: true, ...resultOf(steps.at(-1).game) },
    { finished: false, scores: SAMPLE_GAME.players.map(() => 0), nobunaga: 0, winners: [] },
  ])
  expect(stderr).toContain(`${bad}: move 3, `)
  expect(stderr).toContain(`${absent}: there is no such file`)
  expect(code).toBe(1)
})

test('replay tells a person who won', async () => {
  const { code, stdout } = await nobunaga(['replay', whole])
  expect(stdout).toContain(`Nobunaga won, after ${moves.length} moves`)
  expect(code).toBe(0)
})

test('analyse judges the last position, best first, and finds no choice at the end', async () => {
  const [open, over] = lines((await nobunaga(['analyse', begun, whole, '--json'])).stdout)
  expect(open).toMatchObject({ seat: steps[5].game.turn, exact: false })
  expect(open.moves).toHaveLength(legalMoves(steps[5].game).length)
  expect(open.moves).toEqual(open.moves.toSorted((a, b) => b.win - a.win))
  expect(over).toMatchObject({ seat: null, moves: [] })
})

test('analyse --at prints a table, and refuses a position that the record lacks', async () => {
  const { code, stdout, stderr } = await nobunaga([
    'analyse',
    whole,
    begun,
    '--at',
    `${moves.length - 2}`,
  ])
  expect(stdout).toContain(`chooses move ${moves.length - 1} (exact)`)
  expect(stdout).toMatch(/attack \S+ +\d+% .* played\n/)
  expect(stderr).toContain(`${begun}: --at ${moves.length - 2} is past its last move, which is 5`)
  expect(code).toBe(1)
})

test('a whole review has a row for each move, and a verdict on each loser', () => {
  const judged = judgeGame(SAMPLE_GAME, 10_000)
  const text = reviewText(SAMPLE_GAME, summarise(SAMPLE_GAME, judged))
  expect(text.match(/^ +\d+ {2}\S.*%/gm)).toHaveLength(moves.length)
  const lost = text.slice(text.indexOf('Where it was lost'), text.indexOf('Turning points'))
  const verdicts = lost.match(/^ {2}\S.*/gm)!.join()
  for (const { name } of SAMPLE_GAME.players) expect(verdicts).toContain(name)
  expect(text).toMatch(/pays .*Nobunaga 0 instead of \d.*\n +The winning line: attack /)
})
