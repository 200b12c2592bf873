import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { ACCOUNT_LOG } from './account-log.ts'
import { NODE_FLAGS } from './node-flags.ts'
import { freePort } from './port.ts'
import { freshDataDir } from './template.ts'

export const PROGRAM = fileURLToPath(new URL('../../dist/nobunaga.js', import.meta.url))

/** A folder without a developer's `.env`. */
export const NEUTRAL_FOLDER = fileURLToPath(new URL('.', import.meta.url))

type Env = Record<string, string>

/** None of the settings of whoever runs the tests may reach a server under test. */
function launch(program: string, args: string[], env: Env, cwd = NEUTRAL_FOLDER) {
  const { PATH, SystemRoot, TMPDIR } = process.env
  // A benchmark measures the program as it ships.
  const flags = process.env.BENCHMARK ? [] : NODE_FLAGS
  return spawn(process.execPath, [...flags, program, ...args], {
    cwd,
    env: { PATH, SystemRoot, TMPDIR, ACCOUNT_LOG, ...env },
  })
}

/** Runs a command of the built program to its end. */
export async function nobunaga(args: string[], env: Env = {}, program = PROGRAM, cwd?: string) {
  const child = launch(program, args, env, cwd)
  const output = { stdout: '', stderr: '' }
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text))
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text))
  const [code] = await once(child, 'close')
  return { code: code as number, ...output }
}

/** The built program serving, which can be killed and started again at the same address. */
export class ServerProcess {
  child?: ChildProcess
  /** All that it has printed. */
  output = ''
  readonly url: string

  private constructor(
    readonly env: Env,
    private readonly program: string,
    private readonly ownFolder?: string,
  ) {
    this.url = `http://127.0.0.1:${env.PORT}`
  }

  /** Without DATABASE_URL or DATA_DIR, it gets an embedded database of its own. */
  static async start(env: Env = {}, program = PROGRAM) {
    const folder = env.DATABASE_URL || env.DATA_DIR ? undefined : await freshDataDir()
    const all = {
      PORT: String(await freePort()),
      REVIEW_EFFORT: '1',
      ...(folder && { DATA_DIR: folder }),
      ...env,
    }
    const server = new ServerProcess(all, program, folder)
    await server.start()
    return server
  }

  start(): Promise<void> {
    const child = (this.child = launch(this.program, ['serve'], this.env))
    return new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr])
        stream.setEncoding('utf8').on('data', (text: string) => {
          this.output += text
          if (text.includes('Nobunaga is at')) resolve()
        })
      child.on('close', () => reject(new Error(`The server ended:\n${this.output}`)))
    })
  }

  /** Resolves to the exit code. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    const child = this.child!
    if (child.exitCode === null && child.signalCode === null) {
      child.kill(signal)
      await once(child, 'exit')
    }
    return child.exitCode
  }

  async restart() {
    await this.kill()
    await this.start()
  }

  async remove() {
    await this.kill()
    if (this.ownFolder) rmSync(this.ownFolder, { recursive: true, force: true })
  }
}
