import { ApiError } from '../../base/api/client.ts'
import type { Questions } from './puzzles.worker.ts'

let running: { worker: Worker; failure: Promise<never> } | undefined

function start(): NonNullable<typeof running> {
  const worker = new Worker(new URL('./puzzles.worker.ts', import.meta.url), { type: 'module' })
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = (event) => {
      worker.terminate()
      running = undefined
      // A script that could not be fetched gives a plain event.
      reject(new ApiError(event instanceof ErrorEvent ? 'internal-error' : 'offline'))
    }
  })
  return { worker, failure }
}

/** The puzzles and their judge are in the browser, so that they need no connection. */
export function askShelf<Name extends keyof Questions>(
  name: Name,
  ...[input]: Parameters<Questions[Name]>
): Promise<ReturnType<Questions[Name]>> {
  const { worker, failure } = (running ??= start())
  const { port1, port2 } = new MessageChannel()
  const reply = new Promise<ReturnType<Questions[Name]>>((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<ReturnType<Questions[Name]>>) => {
      port1.close()
      resolve(data)
    }
  })
  // A reactive object cannot be posted.
  worker.postMessage(JSON.parse(JSON.stringify({ name, input })), [port2])
  return Promise.race([reply, failure])
}
