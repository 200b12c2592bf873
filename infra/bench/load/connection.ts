import { connect, type Socket } from 'node:net'

interface Pending {
  resolve(body: Buffer): void
  reject(error: Error): void
}

/** One kept-alive HTTP connection. Node's own clients would cost as much as the server does. */
export class Connection {
  /** Both ways, headers included. */
  bytes = 0

  private socket: Socket | undefined
  private readonly pending: Pending[] = []
  private buffer: Buffer = Buffer.alloc(0)

  constructor(
    private readonly port: number,
    private readonly moreHeaders = '',
  ) {}

  /** Resolves to the body, unparsed, and rejects unless the request succeeded. */
  send(method: string, path: string, token?: string, body?: unknown): Promise<Buffer> {
    const text = body === undefined ? '' : JSON.stringify(body)
    const request =
      `${method} ${path} HTTP/1.1\r\nhost: 127.0.0.1\r\n${this.moreHeaders}` +
      (token ? `authorization: Bearer ${token}\r\n` : '') +
      (text && 'content-type: application/json\r\n') +
      `content-length: ${Buffer.byteLength(text)}\r\n\r\n${text}`
    this.bytes += request.length
    return new Promise((resolve, reject) => {
      this.pending.push({ resolve, reject })
      ;(this.socket ??= this.open()).write(request)
    })
  }

  async json<T>(method: string, path: string, token?: string, body?: unknown): Promise<T> {
    return JSON.parse(String(await this.send(method, path, token, body))) as T
  }

  close(): void {
    this.socket?.destroy()
  }

  private open(): Socket {
    const socket = connect({ port: this.port, host: '127.0.0.1', noDelay: true })
    let cause = new Error('The connection closed')
    socket.on('data', (data: Buffer) => this.read(data))
    socket.on('error', (error) => (cause = error))
    socket.on('close', () => {
      this.socket = undefined
      for (const pending of this.pending.splice(0)) pending.reject(cause)
    })
    return socket
  }

  private read(data: Buffer): void {
    this.bytes += data.length
    this.buffer = this.buffer.length > 0 ? Buffer.concat([this.buffer, data]) : data
    for (let headEnd; (headEnd = this.buffer.indexOf('\r\n\r\n')) >= 0;) {
      const head = this.buffer.toString('latin1', 0, headEnd)
      const end = headEnd + 4 + Number(/content-length: (\d+)/i.exec(head)?.[1] ?? 0)
      if (this.buffer.length < end) return
      const body = this.buffer.subarray(headEnd + 4, end)
      this.buffer = this.buffer.subarray(end)
      if (head.startsWith('HTTP/1.1 2')) this.pending.shift()?.resolve(body)
      else this.pending.shift()?.reject(new Error(`${head.slice(9, 12)} ${String(body)}`))
    }
  }
}
