import { LIMITS, type ServerMessage, type Topic } from '@nobunaga/protocol'
import type { WebSocket } from 'ws'
import type { Signal } from '../../base/live/hub.ts'

const CHANGED_GAP_MS = 1000
const GOODBYE_MS = 1000

/** What has been written, and not yet sent. */
const outbox: [socket: WebSocket, json: string][] = []

function sendOutbox(): void {
  for (const [socket, json] of outbox.splice(0)) {
    // A client that does not read is dropped, and catches up when it reconnects.
    if (socket.bufferedAmount > LIMITS.socketBacklogBytes) socket.terminate()
    else socket.send(json)
  }
}

/** One client's socket, as the server writes to it. */
export class Connection {
  private answered = true
  /** The topics told within the last second, and whether they have changed again since. */
  private recent: Map<string, boolean> | undefined

  constructor(readonly socket: WebSocket) {
    socket.on('pong', () => (this.answered = true))
  }

  send(message: ServerMessage): void {
    this.write(JSON.stringify(message))
  }

  /** The games of one commit are all worked out and then all sent, which is faster than by turns. */
  write(json: string): void {
    if (outbox.length === 0) void Promise.resolve().then(sendOutbox)
    outbox.push([this.socket, json])
  }

  /** Passes on a topic. After lost signals, `usual` is the list most likely to be stale. */
  hear(signal: Signal, usual?: Topic): void {
    if (signal.topic === 'game' || signal.topic === 'signed-out' || signal.topic === 'presence')
      return
    const topic = signal.topic === 'resync' ? usual : signal
    if (topic) this.tellChanged(topic)
  }

  /** Each of these makes the client fetch a list, so a burst is told once at each end. */
  private tellChanged(topic: Topic): void {
    const about = 'group' in topic ? topic.group : topic.game
    const key = about === undefined ? topic.topic : `${topic.topic} ${about}`
    const recent = (this.recent ??= new Map<string, boolean>())
    if (recent.has(key)) return void recent.set(key, true)

    this.send({ type: 'changed', ...topic })
    recent.set(key, false)
    setTimeout(() => {
      const again = recent.get(key)
      recent.delete(key)
      if (again) this.tellChanged(topic)
    }, CHANGED_GAP_MS).unref()
  }

  /** A client that does not answer the goodbye is not waited for. */
  close(code: number, reason: string): void {
    sendOutbox()
    this.socket.close(code, reason)
    setTimeout(() => this.socket.terminate(), GOODBYE_MS).unref()
  }

  /** Drops a client that has not answered since the last call. */
  heartbeat(): void {
    if (!this.answered) return this.socket.terminate()
    this.answered = false
    this.socket.ping()
  }
}
