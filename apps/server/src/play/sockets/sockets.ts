import { ClientMessage, CLOSE_CODES, Refusal, type Studying } from '@nobunaga/protocol'
import type { WebSocket } from 'ws'
import type { SignIn, SignIns } from '../../people/accounts/sign-ins.ts'
import type { Context } from '../../base/context.ts'
import { parseJson } from '../../base/http/json.ts'
import { badRequest } from '../../base/http/validate.ts'
import type { Signal, Subscriber } from '../../base/live/hub.ts'
import { Connection } from './connection.ts'
import type { Rooms, Watcher } from './rooms.ts'

const HEARTBEAT_MS = 30_000

/** Those who study finished games together. */
export interface Studies {
  enter(viewer: Watcher, studying: Studying): void
  leave(viewer: Watcher): void
}

/** Every open socket of this server, with the sign-in that it came by. */
export class Sockets {
  private readonly open = new Map<Watcher, SignIn | null>()
  private readonly timer = setInterval(() => {
    for (const { connection } of this.open.keys()) connection.heartbeat()
    void this.dropSignedOut(null)
  }, HEARTBEAT_MS).unref()

  constructor(
    private readonly context: Context,
    private readonly rooms: Rooms,
    private readonly signIns: SignIns,
    private readonly studies: Studies,
  ) {
    signIns.onEnded((user) => void this.dropSignedOut(user))
  }

  get size(): number {
    return this.open.size
  }

  accept(socket: WebSocket, signIn: SignIn | null): void {
    const { hub, log, rates } = this.context
    const connection = new Connection(socket)
    const viewer: Watcher = { connection, user: signIn?.user ?? null, watching: new Set() }
    const hearOwn: Subscriber = (signal) => {
      if (signIn?.scope === 'account' || !isOfAccount(signal))
        connection.hear(signal, { topic: 'home' })
    }
    const hearLobby: Subscriber = (signal) => connection.hear(signal, { topic: 'lobby' })
    this.open.set(viewer, signIn)
    if (signIn) hub.subscribe(signIn.user, hearOwn)

    const allowance = rates.full('socket')
    const admit = (): boolean => {
      if (socket.readyState !== socket.OPEN) return false
      if (rates.spend('socket', allowance) === 0) return true
      connection.send({ type: 'error', code: 'rate-limited', detail: 'Too many messages.' })
      connection.close(1008, 'Too many messages')
      return false
    }
    socket.on('message', (data: Buffer) => {
      if (!admit()) return
      const message = readMessage(data)
      if (message instanceof Refusal)
        connection.send({ type: 'error', code: message.code, detail: message.message })
      else if (message.type === 'watch') this.rooms.watch(viewer, message)
      else if (message.type === 'unwatch') this.rooms.unwatch(viewer, message.game)
      else if (message.type === 'study') this.studies.enter(viewer, message)
      else if (message.type === 'unstudy') this.studies.leave(viewer)
      else if (message.type === 'follow') hub.subscribe('lobby', hearLobby)
      else if (message.type === 'unfollow') hub.unsubscribe('lobby', hearLobby)
      else connection.send({ type: 'pong' })
    })
    // The plugin's listener holds on to the handshake. `ws` tells the client, and closes, by itself.
    socket.removeAllListeners('error').on('error', (err) => log.debug({ err }, 'A socket failed'))
    socket.on('close', () => {
      this.open.delete(viewer)
      this.studies.leave(viewer)
      for (const game of viewer.watching) this.rooms.unwatch(viewer, game)
      if (signIn) hub.unsubscribe(signIn.user, hearOwn)
      hub.unsubscribe('lobby', hearLobby)
    })
  }

  /** Clients reconnect, to this server's successor or to another. */
  close(): void {
    clearInterval(this.timer)
    for (const { connection } of this.open.keys()) connection.close(1001, 'The server is stopping')
  }

  private async dropSignedOut(user: string | null): Promise<void> {
    const suspects = [...this.open].flatMap(([{ connection }, signIn]) =>
      signIn && (user === null || signIn.user === user) ? [{ connection, id: signIn.id }] : [],
    )
    if (suspects.length === 0) return
    // While the database is away, the next heartbeat asks again.
    const valid = await this.signIns.stillValid(suspects.map(({ id }) => id)).catch(() => null)
    for (const { connection, id } of suspects)
      if (valid && !valid.has(id)) connection.close(CLOSE_CODES.signedOut, 'Signed out')
  }
}

/** A token that only plays is not even told when sign-ins or channels change. */
function isOfAccount(signal: Signal): boolean {
  return signal.topic === 'sign-ins' || (signal.topic === 'notices' && !signal.game)
}

function readMessage(bytes: Buffer): ClientMessage | Refusal {
  let json: unknown
  try {
    json = parseJson(bytes, 'message')
  } catch (refusal) {
    return refusal as Refusal
  }
  const { data, error } = ClientMessage.safeParse(json)
  return error ? badRequest(error, 'message') : data
}
