import { judge, judgeStretch, stretchesOf, summarise, type Judgement } from '@nobunaga/bots'
import { positionOf, type GameRecord, type Position } from '@nobunaga/engine'
import { Refusal } from '@nobunaga/protocol'
import { columns, percent, signed } from './columns.ts'
import { reportOnRecords } from './record-files.ts'
import { nameAt, positionAfter, scoreSheet } from './replay.ts'
import { moveText, reviewText } from './review-text.ts'
import { showProgress } from './work-bar.ts'
import { t } from './words.ts'

interface Options {
  readonly at?: number
  readonly json?: boolean
  readonly review?: boolean
}

export function analyse(files: string[], { at, json, review }: Options): Promise<void> {
  let done = 0
  return reportOnRecords(files, (record, file) => {
    const { length } = record.moves
    const n = at ?? length
    if (n > length)
      throw new Refusal('no-such-position', `--at ${n} is past its last move, which is ${length}.`)
    const position = positionOf(positionAfter(record, n))
    const over = position.turn === null
    if (review && !over)
      throw new Refusal(
        'not-over',
        'only a finished game has a review. Judge a position with --at.',
      )

    if (review || (over && !json && at === undefined)) {
      const steps = stretchesOf(record).flatMap(({ from }) =>
        showProgress(file, from, length, () => judgeStretch(record, from)),
      )
      const facts = summarise(record, steps)
      if (json) return JSON.stringify(facts)
      return `${file}: ${scoreSheet(record, position)}\n\n${reviewText(record, facts)}`
    }
    const judgement = showProgress(file, done++, files.length, () => judge(position))
    return json ? JSON.stringify(judgement) : `${file}: ${choices(record, n, position, judgement)}`
  })
}

function choices(record: GameRecord, n: number, position: Position, judgement: Judgement): string {
  const { seat, exact, moves } = judgement
  if (seat === null) return scoreSheet(record, position)
  const played = record.moves[n] && moveText(record.moves[n], position)
  const rows = moves.map(({ move, win, error, margin, nobunaga }) => {
    const text = moveText(move, position)
    const figures = [percent(win), exact ? '0' : `±${(100 * error).toFixed(1)}`, signed(margin, 1)]
    return [text, ...figures, percent(nobunaga), text === played ? t('terminal.played') : '']
  })
  const table = columns([
    [
      t('terminal.columns.choice'),
      t('terminal.columns.win'),
      t('terminal.columns.error'),
      t('terminal.columns.margin'),
      t('terminal.columns.nobunagaWins'),
      '',
    ],
    ...rows,
  ])
  const how = t(exact ? 'terminal.exact' : 'terminal.sampled')
  return `${t('terminal.chooses', { name: nameAt(record, seat), n: n + 1, how })}\n${table}`
}
