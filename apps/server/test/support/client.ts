import { once } from 'node:events'
import { Agent, request, type IncomingMessage } from 'node:http'
import { text as readText } from 'node:stream/consumers'
import { WebSocket } from 'ws'

const agent = new Agent({ keepAlive: true })

export interface Reply {
  status: number
  headers: Headers
  body: any
}

/** A program that talks to a server over real sockets, signed in or not. */
export class Client {
  constructor(
    readonly url: string,
    readonly token?: string,
    readonly id?: string,
  ) {}

  get = (path: string) => this.request('GET', path)
  post = (path: string, body?: unknown) => this.request('POST', path, body)
  put = (path: string, body?: unknown) => this.request('PUT', path, body)
  patch = (path: string, body?: unknown) => this.request('PATCH', path, body)
  delete = (path: string, body?: unknown) => this.request('DELETE', path, body)

  /** The same user, at another server. */
  at = (url: string) => new Client(url, this.token, this.id)

  /** `path` is below `/api`. Bytes are sent as they are, and any other body as JSON. */
  async request(method: string, path: string, body?: unknown, headers = {}): Promise<Reply> {
    const sent = body instanceof Uint8Array ? body : JSON.stringify(body)
    const all = {
      ...this.authorization(),
      ...(sent !== undefined && {
        'content-type': 'application/json',
        'content-length': Buffer.byteLength(sent),
      }),
      ...headers,
    }
    // `fetch` would cost more than the server's answer does.
    const reply = await new Promise<IncomingMessage>((resolve, reject) =>
      request(`${this.url}/api${path}`, { method, headers: all, agent }, resolve)
        .on('error', reject)
        .end(sent),
    )
    const text = await readText(reply)
    const isJson = text && reply.headers['content-type']?.includes('json')
    return {
      status: reply.statusCode!,
      get headers() {
        return new Headers(reply.headers as Record<string, string>)
      },
      body: isJson ? JSON.parse(text) : text,
    }
  }

  async socket(headers = {}) {
    const url = `${this.url.replace('http', 'ws')}/api/socket`
    const socket = new Socket(
      new WebSocket(url, { headers: { ...this.authorization(), ...headers } }),
    )
    await once(socket.ws, 'open')
    return socket
  }

  private authorization(): Record<string, string> {
    return this.token ? { authorization: `Bearer ${this.token}` } : {}
  }
}

export class Socket {
  /** Every message so far. */
  readonly heard: any[] = []
  /** Resolves to the close code. */
  readonly closed: Promise<number>
  private taken = 0

  constructor(readonly ws: WebSocket) {
    ws.on('message', (data) => this.heard.push(JSON.parse(String(data))))
    this.closed = new Promise((resolve) => ws.on('close', resolve))
  }

  send(message: unknown) {
    this.ws.send(JSON.stringify(message))
  }

  /** The next message that fits. Those before it are passed over. */
  async next(fits: (message: any) => unknown = () => true) {
    for (;;) {
      while (this.taken < this.heard.length) {
        const message = this.heard[this.taken++]
        if (fits(message)) return message
      }
      await once(this.ws, 'message')
    }
  }

  /** The next view that fits. */
  async view(fits: (view: any) => unknown = () => true) {
    return (await this.next((message) => message.type === 'game' && fits(message.view))).view
  }

  watch(game: string, since?: number) {
    this.send({ type: 'watch', game, since })
    return this.view((view) => view.id === game)
  }

  /** Resolves once everything that the server has sent so far has arrived. */
  async settled() {
    this.send({ type: 'ping' })
    await this.next((message) => message.type === 'pong')
  }
}

/** The body of a reply that must have succeeded. */
export async function ok(request: Promise<Reply>) {
  const { status, body } = await request
  if (status >= 300) throw new Error(`${status} ${JSON.stringify(body)}`)
  return body
}

export async function signUp(url: string, name: string) {
  const { token, user } = await ok(new Client(url).post('/users', { name }))
  return new Client(url, token, user.id)
}
