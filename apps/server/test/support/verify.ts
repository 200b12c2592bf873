import { verify } from '../../src/program/cli/verify.ts'
import type { TestServer } from './server.ts'

/** What `nobunaga verify` prints, and the message with which it fails, if it does. */
export async function runVerify(server: TestServer, repair = false) {
  const lines: string[] = []
  const terminal = {
    print: (line: string) => lines.push(line),
    progress() {},
    signal: new AbortController().signal,
  }
  const failure = await verify(server, { repair }, terminal).catch((error) => error.message)
  return { printed: lines.join('\n'), failure }
}
