import { replay as replayRecord, resultOf } from '@nobunaga/engine'
import type { GameRecord, Transition, Position } from '@nobunaga/engine'
import { columns, signed } from './columns.ts'
import { reportOnRecords } from './record-files.ts'
import { t } from './words.ts'

export function replay(files: string[], { json }: { json?: boolean }): Promise<void> {
  return reportOnRecords(files, (record, file) => {
    const end = positionAfter(record, record.moves.length)
    if (!json) return `${file}: ${scoreSheet(record, end)}`
    return JSON.stringify({ finished: end.phase === 'finished', ...resultOf(end) })
  })
}

export function positionAfter(record: GameRecord, n: number): Position {
  return (replayRecord(record).steps[n] as Transition).game
}

export function nameAt({ players }: GameRecord, seat: number): string {
  return players[seat]?.name ?? ''
}

/** How the game stands after the record's last move. */
export function scoreSheet(record: GameRecord, end: Position): string {
  const { scores, nobunaga, winners } = resultOf(end)
  const names = new Intl.ListFormat('en').format(winners.map((seat) => nameAt(record, seat)))
  const moves = t('terminal.moves', { n: record.moves.length })
  const state =
    end.turn === null
      ? t('terminal.won', { names: names || t('board.nobunaga'), moves })
      : t('terminal.unfinished', { moves, name: nameAt(record, end.turn) })
  const rows = scores.map((score, seat) => [
    nameAt(record, seat),
    String(score),
    signed(score - nobunaga),
  ])
  const table = [
    ['', t('terminal.columns.points'), t('terminal.columns.margin')],
    ...rows,
    [t('board.nobunaga'), String(nobunaga)],
  ]
  return `${state}\n${columns(table)}`
}
