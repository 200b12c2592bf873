import type { Review, Swing } from '@nobunaga/bots'
import { moveKey, type GameRecord } from '@nobunaga/engine'
import { defeats, toldSteps, turningPoint, type Passage, type Told } from '@nobunaga/words/review'
import { nameAt } from './replay.ts'
import { t, words } from './words.ts'

type Story = Record<'defeats' | 'turningPoints' | 'marks', string[]>

/** The app's sentences on a game, for a terminal. */
export function storyOf(record: GameRecord, review: Review): Story {
  const told = toldOf(record)
  const swingText = (swing: Swing): string => {
    const lead = t('review.moveN', { n: swing.move })
    return passageText({ lead, ...turningPoint(told, review, swing) })
  }
  const marks = review.choices.flatMap(({ mark, seat, swings }) =>
    mark ? swings.filter(({ subject }) => subject === seat) : [],
  )
  return {
    defeats: defeats(told, review).map(passageText),
    turningPoints: review.turningPoints.map(swingText),
    marks: marks.map(swingText),
  }
}

function toldOf(record: GameRecord): Told {
  const seats = record.players.map((_, seat) => ({ name: nameAt(record, seat) }))
  return { words, voice: { seats, viewer: null }, steps: toldSteps(record) }
}

/** The app plays a winning line on its board, and here it is spelt out. */
function passageText({ lead, text, swing }: Passage): string {
  const line = swing?.type === 'choice' && swing.line?.moves.map(moveKey).join(', ')
  return [lead, text, line && t('terminal.winningLine', { moves: line })]
    .filter(Boolean)
    .join('\n    ')
}
