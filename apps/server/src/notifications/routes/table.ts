import { Channel, GameParams, NewWebhook, Refusal, TableNotices } from '@nobunaga/protocol'
import type { FastifyRequest } from 'fastify'
import { SIGNED_IN, userOf } from '../../accounts/guard.ts'
import type { GameStore } from '../../games/store.ts'
import type { Ground } from '../../ground.ts'
import { NO_CONTENT, type Api } from '../../http/api.ts'
import { requireSeat, type Table } from '../../table/table.ts'
import {
  announceChannel,
  channelsAt,
  dropChannel,
  findChannel,
  showChannel,
  type ChannelRow,
} from '../channels/store.ts'
import { addChannel, sendTest } from './actions.ts'

const seated = { security: SIGNED_IN, params: GameParams }
const placeOf = (table: Table): string => `table ${table.id}`

/** For those who sit at a table: its webhook, and who cannot be reached. */
export function tableNoticeRoutes(api: Api, ground: Ground, store: GameStore): void {
  const { database, settings } = ground
  const { db } = database

  async function tableOf(request: FastifyRequest<{ Params: { id: string } }>): Promise<Table> {
    const { table } = await store.load(request.params.id)
    requireSeat(table, userOf(request))
    return table
  }

  const works = ({ kind, state, failing }: ChannelRow): boolean =>
    state === 'on' && !failing && (kind !== 'email' || settings.SMTP_URL !== undefined)

  api.get(
    '/games/:id/notices',
    {
      schema: {
        ...seated,
        summary: 'Who cannot be reached at a table, and its webhook',
        response: { 200: TableNotices },
      },
    },
    async (request) => {
      const table = await tableOf(request)
      const channels = await channelsAt(db, table)
      const reached = channels.filter((one) => !one.game_id && works(one)).map((one) => one.user_id)
      const unreachable = table.chairs.flatMap(({ user, guest, away }, seat) =>
        user && guest === undefined && away !== 'erased' && !reached.includes(user) ? [seat] : [],
      )
      const webhook = channels.find((one) => one.game_id)
      return { unreachable, webhook: webhook ? showChannel(webhook) : null }
    },
  )

  api.put(
    '/games/:id/webhook',
    {
      schema: {
        ...seated,
        summary: 'Set the table’s webhook',
        body: NewWebhook,
        response: { 200: Channel },
      },
    },
    async (request) => {
      const [table, { url: address, language }] = [await tableOf(request), request.body]
      const whose = { user_id: userOf(request), game_id: table.id, place: placeOf(table) }
      return showChannel(await addChannel(ground, { ...whose, kind: 'webhook', address, language }))
    },
  )

  api.post(
    '/games/:id/webhook/test',
    {
      config: { rate: 'send' },
      schema: { ...seated, summary: 'Test the table’s webhook', response: { 200: Channel } },
    },
    async (request) => {
      const channel = await findChannel(db, 'place', placeOf(await tableOf(request)))
      if (!channel) throw new Refusal('no-such-channel', 'This table has no webhook.')
      return sendTest(ground, channel)
    },
  )

  api.delete(
    '/games/:id/webhook',
    { schema: { ...seated, summary: 'Remove the table’s webhook', response: NO_CONTENT } },
    async (request, reply) => {
      const table = await tableOf(request)
      await dropChannel(db, 'place', placeOf(table))
      await announceChannel(ground, { user_id: userOf(request), game_id: table.id })
      return reply.code(204).send()
    },
  )
}
