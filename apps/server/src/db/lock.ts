import { createHash, randomBytes } from 'node:crypto'
import { mkdir, readdir, realpath, rm } from 'node:fs/promises'
import { connect, createServer, type Server } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export class FolderLocked extends Error {
  constructor(readonly folder: string) {
    super(`Another process has the database in ${folder} open`)
  }
}

const MAX_SOCKET_PATH = 100

/**
 * The lock is a listening socket, which the system closes however its process ends. Each
 * contender listens under a name of its own before it looks for others, so two that start at the
 * same instant may both give way, but never both go on.
 */
export async function lockFolder(folder: string): Promise<{ release(): Promise<void> }> {
  const server = createServer((socket) => socket.destroy()).unref()
  const release = (): Promise<void> => new Promise((done) => server.close(() => done()))
  const real = await realpath(folder)
  const tag = `nobunaga-${createHash('sha256').update(real).digest('hex').slice(0, 16)}`

  if (process.platform === 'win32') {
    await listen(server, `\\\\.\\pipe\\${tag}`).catch(() =>
      Promise.reject(new FolderLocked(folder)),
    )
    return { release }
  }

  const own = randomBytes(4).toString('hex')
  const fits = Buffer.byteLength(join(real, 'lock', own)) <= MAX_SOCKET_PATH
  const place = fits ? join(real, 'lock') : join(tmpdir(), tag)
  await mkdir(place, { recursive: true, mode: 0o700 })
  await listen(server, join(place, own))
  for (const other of await readdir(place)) {
    if (other === own) continue
    if (await answers(join(place, other))) {
      await release()
      throw new FolderLocked(folder)
    }
    await rm(join(place, other), { force: true })
  }
  return { release }
}

function listen(server: Server, path: string): Promise<void> {
  return new Promise((listening, failed) => server.once('error', failed).listen(path, listening))
}

function answers(path: string): Promise<boolean> {
  return new Promise((answer) => {
    const socket = connect(path, () => {
      socket.destroy()
      answer(true)
    })
    socket.on('error', ({ code }: NodeJS.ErrnoException) =>
      answer(code !== 'ECONNREFUSED' && code !== 'ENOENT'),
    )
  })
}
