interface Waiting<Item, Answer> {
  readonly item: Item
  resolve(answer: Answer): void
  reject(error: unknown): void
}

/**
 * Sends items to the database together. One that finds a lane free leaves at once, so batches
 * form only under load, and cost a quiet server nothing.
 */
export function batched<Item, Answer>(
  send: (items: Item[]) => Promise<(Answer | Promise<Answer>)[]>,
  { lanes, size }: { lanes: number; size: number },
): (item: Item) => Promise<Answer> {
  const queue: Waiting<Item, Answer>[] = []
  let busy = 0

  async function drain(): Promise<void> {
    busy++
    while (queue.length > 0) {
      const batch = queue.splice(0, size)
      try {
        const answers = await send(batch.map(({ item }) => item))
        batch.forEach((waiting, n) => waiting.resolve(answers[n] as Answer))
      } catch (error) {
        for (const waiting of batch) waiting.reject(error)
      }
    }
    busy--
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject })
      if (busy < lanes) void drain()
    })
}
