interface Waiting<Item, Answer> {
  readonly item: Item
  resolve(answer: Answer): void
  reject(error: unknown): void
}

/** A statement costs as much as several rows, so a further lane waits for this many items. */
const WORTH_A_LANE = 16
/** Or for this long, so that a statement which is stuck holds up no others. */
const PATIENCE_MS = 5

/**
 * Sends items to the database together. Those that find nothing under way leave as soon as the
 * work in hand is done, so batches form only under load, and cost a quiet server nothing.
 */
export function batched<Item, Answer>(
  send: (items: Item[]) => Promise<(Answer | Promise<Answer>)[]>,
  { lanes, size }: { lanes: number; size: number },
): (item: Item) => Promise<Answer> {
  const queue: Waiting<Item, Answer>[] = []
  let busy = 0
  let gathering = false
  let patience: NodeJS.Timeout | undefined

  function endGathering(): void {
    gathering = false
    dispatch()
  }

  function dispatch(): void {
    while (queue.length > 0 && busy < lanes) {
      if (busy > 0 && queue.length < WORTH_A_LANE) {
        patience ??= setTimeout(() => void sendBatch(), PATIENCE_MS)
        return
      }
      void sendBatch()
    }
  }

  async function sendBatch(): Promise<void> {
    clearTimeout(patience)
    patience = undefined
    const batch = queue.splice(0, size)
    busy++
    try {
      const answers = await send(batch.map(({ item }) => item))
      batch.forEach((waiting, n) => waiting.resolve(answers[n] as Answer))
    } catch (error) {
      for (const waiting of batch) waiting.reject(error)
    }
    busy--
    dispatch()
  }

  return (item) =>
    new Promise((resolve, reject) => {
      if (!gathering) process.nextTick(endGathering)
      gathering = true
      queue.push({ item, resolve, reject })
    })
}
