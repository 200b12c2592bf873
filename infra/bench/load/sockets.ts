import { WebSocket } from 'ws'

export const SEATS = 4

export function openSocket(
  url: string,
  hear: (text: string) => void,
  token?: string,
): Promise<WebSocket> {
  const headers = token ? { authorization: `Bearer ${token}` } : {}
  const socket = new WebSocket(url, { headers, perMessageDeflate: false, skipUTF8Validation: true })
  socket.on('message', (data: Buffer) => hear(data.toString()))
  return new Promise((resolve, reject) =>
    socket.on('open', () => resolve(socket)).on('error', reject),
  )
}

/** Counted on the TCP connections, frames included. */
export function traffic(sockets: readonly WebSocket[]): { pushed: number; sent: number } {
  const wires = sockets.map(
    (socket) =>
      (socket as unknown as { _socket: { bytesRead: number; bytesWritten: number } })._socket,
  )
  return {
    pushed: wires.reduce((sum, wire) => sum + wire.bytesRead, 0),
    sent: wires.reduce((sum, wire) => sum + wire.bytesWritten, 0),
  }
}

/** Waits until each of a table's sockets has seen something. */
export class Sightings {
  private left = 0
  private done: (at: number) => void = () => undefined

  /** Resolves to the instant of the last sighting. */
  all(): Promise<number> {
    this.left = SEATS
    return new Promise((resolve) => (this.done = resolve))
  }

  one(): void {
    if (--this.left === 0) this.done(performance.now())
  }
}

export function anyOf<T>(choices: readonly T[]): T {
  return choices[Math.floor(Math.random() * choices.length)] as T
}
