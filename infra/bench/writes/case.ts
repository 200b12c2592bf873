import type { RouteInput, RouteName } from '@nobunaga/protocol'
import type { Client } from '../../../apps/server/test/support/client.ts'
import type { World } from './world.ts'

export type Write = Exclude<RouteName, `GET ${string}`>

/** A request that will succeed. Unless it says `by` whom, the player at the limits sends it. */
type Request<Name extends Write> = RouteInput<Name, object> & { readonly by?: Client }

/** Each case prepares all that its request needs, so that it can be run alone. */
export type Cases = {
  readonly [Name in Write]: (world: World) => Request<Name> | Promise<Request<Name>>
}
