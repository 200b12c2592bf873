import { createReadStream } from 'node:fs'
import { mkdir, mkdtemp, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import type { Instance } from './pglite.ts'
import { runAll, select, type Session } from './session.ts'

/** Inside the database's folder, which is all of the disk that PGlite sees. */
export const SPOOL = 'spool'

export interface Turn extends Pick<Instance, 'run' | 'runOnce'> {
  readonly release: () => void
}

export function embeddedSession(turn: Turn, folder: string): Session {
  let spool: string | undefined
  let held = true
  const letGo = async (): Promise<void> => {
    if (!held) return
    held = false
    await turn.runOnce('rollback', []).catch(() => undefined)
    turn.release()
  }

  const session: Session = {
    run: turn.runOnce,
    async copyIn(table, rows) {
      for await (const chunk of rows)
        await turn.runOnce(`copy ${table} from '/dev/blob'`, [], new Blob([new Uint8Array(chunk)]))
    },
    // The one connection must not wait for a slow reader, so the tables go to disk first.
    async copyOut(tables) {
      await mkdir(join(folder, SPOOL), { recursive: true })
      const own = (spool = await mkdtemp(join(folder, SPOOL, 'backup-')))
      const [root] = await select<{ data_directory: string }>(session, 'show data_directory')
      const inside = `${root?.data_directory}/${SPOOL}/${basename(own)}`
      await runAll(
        session,
        tables.map((table, n) => `copy ${table} to '${inside}/${n}'`),
      )
      await letGo()
      return tables.map((_, n) => read(join(own, String(n))))
    },
    async close() {
      await letGo()
      if (spool) await rm(spool, { recursive: true, force: true })
    },
  }
  return session
}

async function* read(file: string): AsyncGenerator<Buffer> {
  yield* createReadStream(file, { highWaterMark: 1 << 20 })
}
