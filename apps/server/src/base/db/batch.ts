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
 * Sends items to the database together. One that finds nothing under way leaves at once, so
 * batches form only under load, and cost a quiet server nothing.
 */
export function batched<Item, Answer>(
  send: (items: Item[]) => Promise<(Answer | Promise<Answer>)[]>,
  { lanes, size }: { lanes: number; size: number },
): (item: Item) => Promise<Answer> {
  const queue: Waiting<Item, Answer>[] = []
  let busy = 0
  let patience: NodeJS.Timeout | undefined

  function dispatch(): void {
    if (queue.length === 0 || busy === lanes) return
    if (busy === 0 || queue.length >= WORTH_A_LANE) void sendBatch()
    else patience ??= setTimeout(() => void sendBatch(), PATIENCE_MS)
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
      queue.push({ item, resolve, reject })
      dispatch()
    })
}
