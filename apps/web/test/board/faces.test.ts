import { readFileSync } from 'node:fs'
import { FACTIONS, forecast, resultOf, type Position } from '@nobunaga/engine'
import { PORTRAITS, RUNG_GENERALS } from '@nobunaga/protocol'
import { describe, expect, test } from 'vitest'
import { nextTick, ref } from 'vue'
import { defaultPortrait, facesAt } from '../../src/board/art/casting.ts'
import { moodOf, type Mood } from '../../src/board/mood.ts'
import { stepsOf } from '../../src/board/steps.ts'
import { useRemark } from '../../src/board/table/remark.ts'

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8')

describe('Nobunaga’s mood', () => {
  const positions = read('../../../../packages/engine/test/fixtures/conformance.jsonl')
    .trim()
    .split('\n')
    .slice(0, 12)
    .flatMap((line) => stepsOf(JSON.parse(line).record).map(({ position }) => position))
  const inPhase = (phase: string) => positions.filter((position) => position.phase === phase)
  const moods = (some: Position[]) => new Set(some.map((position) => moodOf(position, true, 0)))
  /** All hands but those kept hold as many cards, of one faction. */
  const redealt = (position: Position, kept: number[]): Position => ({
    ...position,
    players: position.players.map((player, seat) =>
      kept.includes(seat) ? player : { ...player, hand: player.hand.map(() => 'mori' as const) },
    ),
  })

  test('follows the forecast in a preparation', () => {
    const preparing = inPhase('preparation')
    const beatenBy = (wanted: (ahead: number, all: number) => boolean) =>
      preparing.filter((one) => wanted(forecast(one).ahead.length, one.players.length))
    expect(moods(beatenBy((ahead, all) => ahead === all))).toEqual(new Set(['rage']))
    expect(moods(beatenBy((ahead, all) => ahead === all - 1))).toEqual(new Set(['frown']))
    const leading = beatenBy((ahead) => ahead === 0).filter((one) => resultOf(one).nobunaga > 0)
    expect(moods(leading)).toEqual(new Set(['gloat']))
  })

  test('tells nothing of hidden hands', () => {
    for (const position of positions) {
      expect(moodOf(redealt(position, [0]), false, 0)).toBe(moodOf(position, false, 0))
      expect(moodOf(redealt(position, []), false, null)).toBe(moodOf(position, false, null))
    }
  })

  test('tells nothing of the attacks to come', () => {
    expect(moods(inPhase('battle')).size).toBeGreaterThan(2)
    for (const position of inPhase('battle'))
      expect(moodOf(redealt(position, []), true, 0)).toBe(moodOf(position, true, 0))
  })

  test('draws a remark when the next move changes it, but not twice in a row', async () => {
    const now = ref<[Mood, number]>(['calm', 0])
    const remark = useRemark(
      () => now.value[0],
      () => now.value[1],
    )
    const after = async (mood: Mood, move: number) => {
      now.value = [mood, move]
      await nextTick()
      return remark.value?.mood
    }
    expect(await after('gloat', 1)).toBe('gloat')
    expect(await after('frown', 2)).toBeUndefined()
    expect(await after('gloat', 20)).toBeUndefined()
    expect(await after('rage', 21)).toBe('rage')
  })
})

test('every portrait and every general is drawn', () => {
  const views = read('../../src/board/art/faces.svg').match(/(?<=<view id=")\w+/g)
  expect(views).toEqual([...PORTRAITS, ...RUNG_GENERALS])
})

test('whoever has chosen no portrait gets one that no one else at the table has', () => {
  const usual = defaultPortrait('Ann')
  expect(facesAt([{ name: 'Katsuie (2)', bot: 'easy' }, { name: 'Ann' }])).toEqual([
    'Katsuie',
    usual,
  ])
  const alike = ['Ann', 'nAn', 'nnA', 'Katsuie'].map((name) => ({ name }))
  const faces = facesAt([...alike, { name: 'Ben', portrait: usual }])
  expect(new Set(faces).size).toBe(5)
  expect(faces[4]).toBe(usual)
  expect(faces).not.toContain('Katsuie')
})

describe('a seat’s colour', () => {
  const tokens = read('../../src/base/ui/tokens.css')
  /** Machado, Oliveira and Fernandes's matrices, for linear RGB. */
  const EYES = {
    usual: [1, 0, 0, 0, 1, 0, 0, 0, 1],
    protanopia: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
    deuteranopia: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
    tritanopia: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
  }
  const TO_XYZ = [0.434, 0.376, 0.19, 0.213, 0.715, 0.072, 0.018, 0.109, 0.873]
  const times = (matrix: number[], colour: number[]) =>
    [0, 3, 6].map((row) => colour.reduce((sum, part, n) => sum + part * matrix[row + n]!, 0))

  function lab(token: string, eye: number[]) {
    const hex = tokens.split(`--${token}: #`)[1]!
    const linear = [0, 2, 4].map((at) => (parseInt(hex.slice(at, at + 2), 16) / 255) ** 2.2)
    const seen = times(eye, linear).map((part) => Math.min(1, Math.max(0, part)))
    const [x, y, z] = times(TO_XYZ, seen).map(Math.cbrt) as [number, number, number]
    return [116 * y - 16, 500 * (x - y), 200 * (y - z)]
  }

  test.each(Object.entries(EYES))('is like no faction’s and no other seat’s: %s', (_, eye) => {
    const seats = [0, 1, 2, 3, 4].map((seat) => lab(`seat-${seat}`, eye))
    for (const seat of seats) {
      for (const faction of FACTIONS) expect(seat[0]! - lab(faction, eye)[0]!).toBeGreaterThan(20)
      for (const other of seats.filter((one) => one !== seat))
        expect(Math.hypot(...seat.map((part, n) => part - other[n]!))).toBeGreaterThan(20)
    }
  })
})
