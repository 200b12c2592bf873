import { typicalLines, type TwoWays } from '@nobunaga/bots'

onmessage = ({ data }: MessageEvent<TwoWays>) => postMessage(typicalLines(data))
