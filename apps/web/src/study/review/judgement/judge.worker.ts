import { judge } from '@nobunaga/bots'
import type { Position } from '@nobunaga/engine'

onmessage = ({ data }: MessageEvent<Position>) => postMessage(judge(data))
