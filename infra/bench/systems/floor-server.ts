// The least that a durable move can cost here: one INSERT, and a fixed message to four sockets.
import websocket from '@fastify/websocket'
import Fastify from 'fastify'
import postgres from 'postgres'
import type { WebSocket } from 'ws'

const sql = postgres(process.env.DATABASE_URL as string, { max: 10 })
await sql`create table moves (game uuid, version integer, data json, primary key (game, version))`

const MESSAGE = JSON.stringify({ filler: 'x'.repeat(1487) })
const watchers = new Map<string, WebSocket[]>()
const app = Fastify()
await app.register(websocket)

app.get<{ Params: { id: string } }>('/:id', { websocket: true }, (socket, { params: { id } }) => {
  watchers.set(id, [...(watchers.get(id) ?? []), socket])
})

app.post<{ Params: { id: string }; Body: { version: number; move: object } }>(
  '/:id',
  async ({ params, body }) => {
    await sql`insert into moves values (${params.id}, ${body.version}, ${JSON.stringify(body.move)}::text::json)`
    for (const socket of watchers.get(params.id) ?? []) socket.send(MESSAGE)
    return { stored: true }
  },
)

await app.listen({ host: '127.0.0.1', port: Number(process.env.PORT) })
process.send?.('listening')
