import { z } from 'zod'
import type { Route } from '../route.ts'
import { View } from '../view.ts'

export type RouteTable = Record<`${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`, Route>

export const DONE = { 204: z.undefined().describe('Done') }

/** A player's command to a game, which replies with its view. */
export const COMMAND = { needs: 'play', reply: { 200: View } } as const

export const IDEMPOTENT =
  'Sent again with the same `Idempotency-Key` header, it is carried out only once.'
