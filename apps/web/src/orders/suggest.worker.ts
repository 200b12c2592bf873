import { suggestRanking } from '@nobunaga/bots'
import type { Position, Seat } from '@nobunaga/engine'

onmessage = ({ data }: MessageEvent<{ position: Position; seat: Seat }>) =>
  postMessage(suggestRanking(data.position, data.seat))
