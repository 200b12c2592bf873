import { connect, type Socket } from 'node:net'
import { createInterface } from 'node:readline'
import type { Services } from '../app/services.ts'
import type { FolderLocked } from '../../base/db/lock.ts'
import { VERSION } from '../../base/version.ts'
import { explain, Failure } from './failure.ts'
import { perform, type Call } from './host-commands.ts'
import type { Terminal } from './terminal.ts'

/** A caller sends one line of JSON, and gets lines of these. */
interface Answer {
  readonly print?: string
  readonly progress?: string
  readonly failure?: string
  readonly done?: true
}

/** Lets host commands run in this server, if it holds the embedded database. */
export function answerCallers(services: Services): { stop(): Promise<void> } {
  const calls = new Map<Socket, Promise<void>>()
  const { lock } = services.database
  lock?.answer((socket) => {
    calls.set(
      socket,
      answer(socket, services).finally(() => calls.delete(socket)),
    )
  })
  return {
    async stop() {
      lock?.answer((socket) => socket.destroy())
      for (const socket of calls.keys()) socket.destroy()
      await Promise.all(calls.values())
    },
  }
}

async function answer(socket: Socket, services: Services): Promise<void> {
  const hungUp = new AbortController()
  socket.on('close', () => hungUp.abort())
  const send = (answer: Answer): void => void socket.write(`${JSON.stringify(answer)}\n`)
  try {
    // A contender for the lock only knocks.
    const { value: line } = await linesOf(socket).next()
    if (line === undefined) return
    const { version, ...call } = JSON.parse(line) as Call & { version: string }
    if (version !== VERSION)
      throw new Failure(`The server is release ${VERSION}, and this is ${version}. Restart it.`)
    await perform(call, services, {
      signal: hungUp.signal,
      print: (print) => send({ print }),
      progress: (progress) => void (socket.writableNeedDrain || send({ progress })),
    })
    send({ done: true })
  } catch (error) {
    if (hungUp.signal.aborted) return
    const failure = explain(error)
    if (!failure) services.log.error({ err: error }, 'A host command failed')
    send({ failure: failure ?? `The server failed: ${String(error)}` })
  } finally {
    socket.destroySoon()
  }
}

/** Runs a command in the process that has the folder. One that is no server turns it away. */
export async function callHolder(
  locked: FolderLocked,
  call: Call,
  terminal: Terminal,
): Promise<void> {
  const socket = connect({ path: locked.holder, signal: terminal.signal })
  socket.write(`${JSON.stringify({ version: VERSION, ...call })}\n`)
  let answered = false
  for await (const line of linesOf(socket)) {
    answered = true
    const { print, progress, failure, done } = JSON.parse(line) as Answer
    if (print !== undefined) terminal.print(print)
    if (progress !== undefined) terminal.progress(progress)
    if (failure !== undefined) throw new Failure(failure)
    if (done) return
  }
  terminal.signal.throwIfAborted()
  throw answered ? new Failure('The server stopped before it was done. Try again.') : locked
}

/** The lines end when the socket does, for whatever reason. */
async function* linesOf(socket: Socket): AsyncGenerator<string, undefined> {
  const lines = createInterface({ input: socket })
  socket.on('error', () => undefined).on('close', () => lines.close())
  try {
    yield* lines
  } catch {
    // A broken connection is an early end.
  }
}
