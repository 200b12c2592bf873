import { CLOSE_CODES, type ClientMessage, type ServerMessage } from '@nobunaga/protocol'

const QUIET_MS = 25_000
const ANSWER_MS = 10_000
const ANSWER_ON_WAKING_MS = 3000
const FIRST_PAUSE_MS = 300
const LONGEST_PAUSE_MS = 5000

export interface SocketEvents {
  opened(): void
  heard(message: ServerMessage): void
  lost(): void
  signedOut(): void
}

/** A socket that keeps itself open. It notices a dead connection by asking for a pong. */
export class ReconnectingSocket {
  private socket?: WebSocket
  private timer?: ReturnType<typeof setTimeout>
  private failures = 0

  constructor(
    private readonly url: string,
    private readonly events: SocketEvents,
  ) {}

  /** Opens a new socket, in place of any other. */
  open(): void {
    this.hangUp()
    const socket = (this.socket = new WebSocket(this.url))
    this.after(ANSWER_MS, () => this.lose())
    socket.onopen = () => {
      this.after(QUIET_MS, () => this.ping(ANSWER_MS))
      this.events.opened()
    }
    socket.onmessage = ({ data }) => {
      this.failures = 0
      this.after(QUIET_MS, () => this.ping(ANSWER_MS))
      this.events.heard(JSON.parse(data as string) as ServerMessage)
    }
    socket.onclose = ({ code }) => {
      this.lose()
      if (code === CLOSE_CODES.signedOut) this.events.signedOut()
    }
  }

  /** Does nothing while the connection is down: say it again in `opened`. */
  send(message: ClientMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message))
  }

  /** A phone that wakes may hold a socket that only looks open. */
  wake(): void {
    this.failures = 0
    if (this.socket?.readyState === WebSocket.OPEN) this.ping(ANSWER_ON_WAKING_MS)
    else this.open()
  }

  /** Asks for a sign of life. */
  probe(): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.ping(ANSWER_MS)
  }

  lose(): void {
    this.hangUp()
    const pause = Math.min(FIRST_PAUSE_MS * 2 ** this.failures++, LONGEST_PAUSE_MS)
    // Spread out, so that a restarted server does not meet every tab at once.
    this.after(pause * (0.5 + Math.random() / 2), () => this.open())
    this.events.lost()
  }

  private ping(patience: number): void {
    this.send({ type: 'ping' })
    this.after(patience, () => this.lose())
  }

  private hangUp(): void {
    if (!this.socket) return
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null
    this.socket.close()
    this.socket = undefined
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.timer)
    this.timer = setTimeout(then, ms)
  }
}
