import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { PROGRAM } from '../support/process.ts'

/** Bugs to put into a copy of the built program, each as replacements in its text. */
export const BUGS = {
  /** Acknowledges and shows a move before it is on disk. */
  hasty: [['application_name: "nobunaga"', '$&, synchronous_commit: "off"']],
  /** Neither tells the other servers, nor looks for what they did. */
  deaf: [
    ['pg_notify($1, value)', '$1::text'],
    ['.select(["id", "revision"])', '$&.where("revision", "<", 0)'],
  ],
  /** Never takes up a job again whose run failed or was cut short. */
  forgetful: [['wanted.kind and due_at <= $2', '$& and attempts = 0']],
  /** Writes a wrong read model. */
  careless: [['margin: (scores[seat] ?? 0) - nobunaga', '$& + 1']],
} as const

export type Bug = keyof typeof BUGS

/** The copy lies under `node_modules`, where it finds PGlite. */
export function sabotage(bug: Bug) {
  const folder = mkdtempSync(
    fileURLToPath(new URL('../../../../node_modules/.broken-', import.meta.url)),
  )
  const remove = () => rmSync(folder, { recursive: true })
  const dist = join(folder, 'dist')
  cpSync(dirname(PROGRAM), dist, { recursive: true })
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }')
  const files = readdirSync(dist).flatMap((name) => (name.endsWith('.js') ? join(dist, name) : []))
  for (const [from, to] of BUGS[bug]) {
    const file = files.find((one) => readFileSync(one, 'utf8').includes(from))
    if (!file) {
      remove()
      throw new Error(`The program no longer holds "${from}". Update the bug "${bug}".`)
    }
    writeFileSync(file, readFileSync(file, 'utf8').replace(from, to))
  }
  return { program: join(dist, basename(PROGRAM)), remove }
}
