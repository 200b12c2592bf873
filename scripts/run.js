import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { root } from './setup.js'

/**
 * Runs a script in the checkout, and resolves to its exit code.
 * @param {string[]} args
 * @param {{ env?: NodeJS.ProcessEnv, held?: boolean }} [options] A `held` script's output waits for
 *   its end, so that it does not mix with another's.
 * @returns {Promise<number | null>}
 */
export async function node(args, { env, held } = {}) {
  const child = spawn(process.execPath, args, { cwd: root, env, stdio: held ? 'pipe' : 'inherit' })
  let output = ''
  for (const stream of [child.stdout, child.stderr])
    stream?.setEncoding('utf8').on('data', (text) => (output += text))
  const [status] = await once(child, 'close')
  process.stdout.write(output)
  return status
}
