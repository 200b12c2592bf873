import { inflateSync } from 'node:zlib'
import { PICTURE } from '@nobunaga/protocol'
import { expect, test } from 'vitest'
import { drawResult } from '../../../src/play/picture/draw.ts'
import { lettered } from '../../../src/play/picture/letters.ts'
import { Sheet, type Point } from '../../../src/play/picture/sheet.ts'

const pixels = (png: Buffer) => inflateSync(png.subarray(41, -16))

test('every sign of these names has a shape of its own', async () => {
  const signs = [...'ëŁşễΩЖ千髙𠮷のノ陳臺张伟🐱', '👨‍👩‍👧', '🇯🇵', '❤️', '…', ' ']
  const shapes = new Set()
  for (const sign of signs) shapes.add(JSON.stringify((await lettered(sign)).outlines))
  expect(shapes.size).toBe(signs.length)
})

test('a run of signs that no font has is marked once, and the rest is kept', async () => {
  expect(await lettered('Min 민준 2')).toEqual(await lettered('Min … 2'))
  expect(await lettered('𝓐ko')).toEqual(await lettered('Ako'))
})

test('the longest name is drawn, and stays above its bar', async () => {
  const draw = async (name: string) =>
    pixels(await drawResult({ scores: [3], nobunaga: 2, winners: [0] }, [name]))
  const blank = await draw('')
  const named = await draw('龍'.repeat(40))
  const columns = new Set<number>()
  named.forEach((byte, at) => {
    if (byte !== blank[at]) columns.add(Math.floor(((at % (1 + PICTURE.width * 3)) - 1) / 3))
  })
  expect(columns.size).toBeGreaterThan(0.9 * PICTURE.barWidth)
  expect(Math.min(...columns)).toBeGreaterThanOrEqual(PICTURE.barLeft)
  expect(Math.max(...columns)).toBeLessThan(PICTURE.barLeft + PICTURE.barWidth)
})

test('outlines that overlap are filled, and one that runs the other way is a hole', async () => {
  const box = (left: number, right: number): Point[] => [
    [left, 0],
    [right, 0],
    [right, 1],
    [left, 1],
  ]
  const sheet = new Sheet(6, 1, 0)
  sheet.fill([box(0, 2), box(1, 4.5), box(2, 3).toReversed()], 0xff0000)
  const reds = pixels(await sheet.png()).filter((_, at) => at % 3 === 1)
  expect([...reds]).toEqual([255, 255, 0, 255, 127, 0])
})
