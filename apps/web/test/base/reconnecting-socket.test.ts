import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { ReconnectingSocket } from '../../src/base/api/reconnecting-socket.ts'

// A browser test cannot make a socket that only looks open, as a sleeping phone's does.
let sockets: any[]
class SilentSocket {
  static OPEN = 1
  readyState = 1
  sent: string[] = []
  constructor() {
    sockets.push(this)
  }
  send = (text) => this.sent.push(JSON.parse(text).type)
  close = () => (this.readyState = 3)
}

function connect() {
  const events = { opened: vi.fn(), heard: vi.fn(), lost: vi.fn(), signedOut: vi.fn() }
  const socket = new ReconnectingSocket('ws://test', events)
  socket.open()
  sockets[0].onopen()
  return { socket, events }
}

beforeEach(() => {
  sockets = []
  vi.useFakeTimers()
  vi.stubGlobal('WebSocket', SilentSocket)
})
afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

test('on waking, a socket that does not answer is replaced', () => {
  const { socket, events } = connect()
  socket.wake()
  expect(sockets[0].sent).toEqual(['ping'])
  vi.advanceTimersByTime(3500)
  expect(events.lost).toHaveBeenCalledOnce()
  expect(sockets.map((socket) => socket.readyState)).toEqual([3, 1])
})

test('on waking, a socket that answers is kept', () => {
  const { socket, events } = connect()
  socket.wake()
  sockets[0].onmessage({ data: '{"type":"pong"}' })
  vi.advanceTimersByTime(20_000)
  expect(events.lost).not.toHaveBeenCalled()
})

test('however long the server is away, it is tried again within five seconds', () => {
  connect()
  for (let tries = 1; tries < 20; tries++) {
    sockets.at(-1).onclose({ code: 1006 })
    vi.advanceTimersByTime(5000)
    expect(sockets).toHaveLength(tries + 1)
  }
})
