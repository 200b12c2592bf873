import { SAMPLE_GAME } from '@nobunaga/bots'
import { legalMoves, sameMove, setupOf, turnedUp, replay } from '@nobunaga/engine'
import { describe, expect, test } from 'vitest'
import { stepsOf } from '../../src/board/steps.ts'
import { makeLine } from '../../src/study/review/study/line.ts'
import { Study } from '../../src/study/review/study/study.ts'

const { moves } = SAMPLE_GAME
const steps = stepsOf(SAMPLE_GAME)
const otherAt = (n) => legalMoves(steps[n].position).find((move) => !sameMove(move, moves[n]))

describe('a study', () => {
  test('follows the game while its moves are made, and leaves it with any other', () => {
    const study = new Study(SAMPLE_GAME)
    study.play(moves[0])
    expect(study.place).toEqual({ move: '1' })
    const other = otherAt(1)
    study.play(other)
    expect(study.place).toEqual({ move: '2', line: `1,take-pair-${other.column}` })
    study.at = 1
    study.play(moves[1])
    expect(study.place).toEqual({ move: '2' })
  })

  test('keeps a line when one steps back past its start, and lists it after it is left', () => {
    const study = new Study(SAMPLE_GAME)
    const other = otherAt(4)
    study.open(4, [other])
    study.play(legalMoves(study.step.position)[0])
    const { line } = study.place
    study.at = 1
    expect([study.anchor, study.detour, study.step]).toEqual([1, [], steps[1]])
    study.play(moves[1])
    study.at = 6
    expect(study.place).toEqual({ move: '6', line })
    study.open(4, [other])
    study.visit(9)
    expect(study.tried.map(makeLine)).toEqual([line])
  })

  test('plays a line to its end though the deck was cut, and its address leads there again', () => {
    const deck = turnedUp(setupOf(SAMPLE_GAME), replay(SAMPLE_GAME).steps[3].game)
    const record = { ...SAMPLE_GAME, deck, moves: moves.slice(0, 3) }
    const study = new Study(record)
    const again = new Study(record)
    while (study.step.position.turn !== null) study.play(legalMoves(study.step.position).at(-1))
    again.place = study.place
    expect(again.step).toEqual(study.step)
  })

  test('stops before a move that is told of, on the way there and back', () => {
    const study = new Study(SAMPLE_GAME)
    const walk = (way) =>
      [1, 2, 3].map(() => {
        study.stepBy(way, (n) => n === 5)
        return [study.place, study.at, study.move]
      })
    study.at = 4
    expect(walk(1)).toEqual([
      [{ before: '5' }, 4, 5],
      [{ move: '5' }, 5, 5],
      [{ move: '6' }, 6, 6],
    ])
    expect(walk(-1).map(([place]) => place)).toEqual([
      { move: '5' },
      { before: '5' },
      { move: '4' },
    ])

    study.open(4, [otherAt(4)])
    study.at = 4
    study.stepBy(1, () => true)
    expect([study.before, study.detour.length]).toEqual([false, 1])
  })

  test.each([
    [
      { before: '7', both: '1' },
      { before: '7', both: '1' },
    ],
    [{ before: '9999', both: '1' }, { move: `${moves.length}` }],
    [{ before: '-1', move: '3' }, { move: '3' }],
    [{ before: '1', line: '0,take-pair-1' }, { before: '1' }],
    [{ move: '9999' }, { move: `${moves.length}` }],
    [{ move: '-3', line: 'nonsense' }, { move: '0' }],
    [
      { move: '5', line: '0,take-pair-1,attack-mori' },
      { move: '1', line: '0,take-pair-1' },
    ],
  ])('makes the best of the address %j', (given, place) => {
    const study = new Study(SAMPLE_GAME)
    study.place = given
    expect(study.place).toEqual(place)
  })
})
