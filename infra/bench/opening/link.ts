import { once } from 'node:events'
import { connect, createServer, type AddressInfo, type Socket } from 'node:net'

export const ROUND_TRIP_MS = 150
export const BYTES_PER_MS = 200
const PACKET_BYTES = 1460

/** A request, or a socket's message, and all that came back before the next on its connection. */
export interface Exchange {
  readonly name: string
  /** It had to wait for its connection's handshake. */
  readonly shakes: boolean
  readonly start: number
  end: number
  bytes: number
}

export interface Link {
  readonly url: string
  readonly exchanges: readonly Exchange[]
  /** Ends every connection, and forgets what has passed. */
  reset(): void
  close(): void
}

/** A clock that the browser's pages share. */
export function now(): number {
  return performance.timeOrigin + performance.now()
}

interface Packet {
  readonly size: number
  readonly arrive: () => void
}

/** One direction. Connections with something to send take turns, a packet each. */
class Wire {
  private readonly queues = new Map<Socket, Packet[]>()
  private freeAt = 0
  private busy = false

  send(to: Socket, packets: readonly Packet[]): void {
    this.queues.set(to, [...(this.queues.get(to) ?? []), ...packets])
    if (this.busy) return
    this.freeAt = now()
    this.sendNext()
  }

  clear(): void {
    this.queues.clear()
  }

  private sendNext(): void {
    const [to, [packet, ...rest] = []] = this.queues.entries().next().value ?? []
    this.busy = !!packet
    if (!to || !packet) return
    this.queues.delete(to)
    if (rest.length > 0) this.queues.set(to, rest)
    // Reckoned from the last packet and not from the clock, so that late timers cost no bandwidth.
    this.freeAt += packet.size / BYTES_PER_MS
    setTimeout(() => {
      setTimeout(packet.arrive, ROUND_TRIP_MS / 2)
      this.sendNext()
    }, this.freeAt - now())
  }
}

function packetsOf(data: Buffer, arrive: (part: Buffer) => void): Packet[] {
  return Array.from({ length: Math.ceil(data.length / PACKET_BYTES) }, (_, n) => {
    const part = data.subarray(n * PACKET_BYTES, (n + 1) * PACKET_BYTES)
    return { size: part.length, arrive: () => arrive(part) }
  })
}

/**
 * A slow link to a server on loopback. It carries TCP, so unlike a browser's own throttling it also
 * delays handshakes, sockets and a service worker's requests. It loses nothing, and has no slow start.
 */
export async function slowLink(port: number): Promise<Link> {
  const up = new Wire()
  const down = new Wire()
  const open = new Set<Socket>()
  const exchanges: Exchange[] = []

  function carry(near: Socket): void {
    const far = connect({ port, host: '127.0.0.1', noDelay: true })
    const shakenAt = now() + ROUND_TRIP_MS
    const shaken = new Promise((resolve) => setTimeout(resolve, ROUND_TRIP_MS))
    let exchange: Exchange

    near.on('data', (data: Buffer) => {
      const name = /^[A-Z]+ \/\S*/.exec(data.toString('latin1'))?.[0] ?? 'a message or a body'
      exchange = { name, shakes: now() < shakenAt, start: now(), end: Infinity, bytes: 0 }
      exchanges.push(exchange)
      const packets = packetsOf(data, (part) => far.write(part))
      void shaken.then(() => up.send(far, packets))
    })
    far.on('data', (data: Buffer) => {
      const answered = exchange
      const packets = packetsOf(data, (part) => {
        answered.bytes += part.length
        answered.end = now()
        near.write(part)
      })
      down.send(near, packets)
    })
    far.on('close', () => down.send(near, [{ size: 0, arrive: () => near.end() }]))
    near.on('close', () => far.destroy())
    for (const socket of [near, far]) open.add(socket.on('error', () => socket.destroy()))
  }

  const server = createServer({ noDelay: true }, carry).listen(0, '127.0.0.1')
  await once(server, 'listening')

  function reset(): void {
    for (const socket of open) socket.destroy()
    open.clear()
    up.clear()
    down.clear()
    exchanges.length = 0
  }

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    exchanges,
    reset,
    close() {
      reset()
      server.close()
    },
  }
}

/** The longest chain of exchanges, each begun after the one before had ended. A handshake is one more. */
export function roundTripsInARow(exchanges: readonly Exchange[]): number {
  const chains: { end: number; length: number }[] = []
  for (const { start, end, shakes } of exchanges) {
    const before = chains.filter((chain) => chain.end <= start).map(({ length }) => length)
    chains.push({ end, length: Math.max(0, ...before) + (shakes ? 2 : 1) })
  }
  return Math.max(0, ...chains.map(({ length }) => length))
}
