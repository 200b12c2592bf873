import type { Swing } from '@nobunaga/bots'
import { changeOf, inOrder, NOTABLE } from '@nobunaga/words/review'
import { adviceFor, type Advice } from '../../learn/advice/pieces.ts'

export function adviceOn(swing?: Swing | null): Advice | undefined {
  if (swing?.type !== 'choice') return undefined
  const advice = adviceFor({ played: swing.played, differences: inOrder(swing) })
  // Whoever took the leader card too soon is not told to take it.
  const heeded = swing.played.type === 'take-leader' && changeOf(swing, swing.seat) <= -NOTABLE
  return advice === 'leader' && heeded ? undefined : advice
}
