import { createHash, randomBytes } from 'node:crypto'
import { chmod, lchown, lstat, mkdir, readdir, realpath, rm } from 'node:fs/promises'
import { connect, createServer, type Server, type Socket } from 'node:net'
import { join } from 'node:path'

export class FolderLocked extends Error {
  /** `holder` is the socket at which the process that has the folder listens. */
  constructor(
    readonly folder: string,
    readonly holder: string,
  ) {
    super(`Another process has the database in ${folder} open`)
  }
}

export class ForeignFolder extends Error {
  constructor(folder: string) {
    super(`${folder} is not a folder of this user's`)
  }
}

export interface Lock {
  /** Takes the connections of other processes, which are turned away until then. */
  answer(onCaller: (socket: Socket) => void): void
  release(): Promise<void>
}

const MAX_SOCKET_PATH = 100

/**
 * The lock is a listening socket, which the system closes however its process ends. Each
 * contender listens under a name of its own before it looks for others, so two that start at the
 * same instant may both give way, but never both go on.
 */
export async function lockFolder(folder: string): Promise<Lock> {
  let onCaller = (socket: Socket): void => void socket.destroy()
  const server = createServer((socket) => onCaller(socket)).unref()
  const release = (): Promise<void> => new Promise((done) => server.close(() => done()))
  const lock: Lock = { release, answer: (handler) => void (onCaller = handler) }
  const real = await realpath(folder)
  const tag = `nobunaga-${createHash('sha256').update(real).digest('hex').slice(0, 16)}`

  if (process.platform === 'win32') {
    const pipe = `\\\\.\\pipe\\${tag}`
    await listen(server, pipe).catch(() => Promise.reject(new FolderLocked(folder, pipe)))
    return lock
  }

  const own = randomBytes(4).toString('hex')
  const fits = Buffer.byteLength(join(real, 'lock', own)) <= MAX_SOCKET_PATH
  // Not TMPDIR, which two processes may see differently.
  const place = fits ? join(real, 'lock') : join('/tmp', tag)
  await makePrivate(place, real)
  await listen(server, join(place, own))
  for (const other of await readdir(place)) {
    if (other === own) continue
    if (await answers(join(place, other))) {
      await release()
      throw new FolderLocked(folder, join(place, other))
    }
    await rm(join(place, other), { force: true })
  }
  return lock
}

/** Whoever reaches the socket may run host commands, so only the database's owner must. */
async function makePrivate(place: string, folder: string): Promise<void> {
  await mkdir(place, { recursive: true, mode: 0o700 })
  const [made, { uid: owner }] = await Promise.all([lstat(place), lstat(folder)])
  if (!made.isDirectory() || ![owner, process.getuid?.()].includes(made.uid))
    throw new ForeignFolder(place)
  await chmod(place, 0o700)
  // One that root has made would shut the owner out.
  if (made.uid === 0 && owner !== 0 && process.getuid?.() === 0) await lchown(place, owner, -1)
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
