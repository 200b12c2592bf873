import {
  PARAMETERS,
  ROUTES,
  type Route,
  type RouteName,
  type RouteReply,
  type RouteRequest,
} from '@nobunaga/protocol'
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify'
import { z } from 'zod'
import { validatorCompiler } from './validate.ts'

declare module 'fastify' {
  interface FastifyContextConfig {
    route?: Route
  }
}

export type Request<Name extends RouteName> = Omit<FastifyRequest, keyof RouteRequest<Name>> &
  RouteRequest<Name>

/** What it returns is sent with the route's usual status. */
export type RouteHandler<Name extends RouteName> = (
  request: Request<Name>,
  reply: FastifyReply,
) => RouteReply<Name> extends undefined
  ? Promise<void> | FastifyReply
  : RouteReply<Name> | Promise<RouteReply<Name>>

/** The socket's route brings hooks of its own. */
export type RouteHandlers<Names extends RouteName = RouteName> = {
  readonly [Name in Names]: Name extends 'GET /socket'
    ? Pick<RouteOptions, 'handler' | 'preHandler' | 'wsHandler'>
    : RouteHandler<Name>
}

/** Types a feature's handlers by the names of their routes. */
export function handlers<Dependencies, Names extends RouteName>(
  make: (context: Dependencies) => RouteHandlers<Names>,
): (context: Dependencies) => RouteHandlers<Names> {
  return make
}

/** Registers every route of the protocol's table. */
export function register(api: FastifyInstance, all: RouteHandlers): void {
  for (const [name, route] of Object.entries(ROUTES) as [RouteName, Route][]) {
    const options = optionsOf(name, route, all[name])
    if (route.bytes === undefined) api.route(options)
    else
      void api.register((files, _, done) => {
        files.removeAllContentTypeParsers()
        files.addContentTypeParser('*', { parseAs: 'buffer' }, (_, bytes, read) =>
          read(null, bytes),
        )
        files.route({
          ...options,
          bodyLimit: route.bytes,
          validatorCompiler: (part) =>
            part.httpPart === 'body' ? () => true : validatorCompiler(part as never),
        })
        done()
      })
  }
}

function optionsOf(name: RouteName, route: Route, handle: RouteHandlers[RouteName]): RouteOptions {
  const [method = '', url = ''] = name.split(' ')
  const { summary, description, needs, query, body, reply: response } = route
  const names = (url.match(/(?<=:)\w+/g) ?? []) as (keyof typeof PARAMETERS)[]
  const params = z.object(Object.fromEntries(names.map((name) => [name, PARAMETERS[name]])))
  const schema = {
    summary,
    description,
    ...(needs !== 'nothing' && {
      security: [{ token: [needs] }, { cookie: [] }] as Record<string, string[]>[],
    }),
    ...(names.length > 0 && { params }),
    // Its fields are listed one by one in the OpenAPI document, so it must not become a reference.
    ...(query && { querystring: z.object(query.shape) }),
    ...(body && { body }),
    response,
  }
  const options = { method, url, schema, config: { route } }
  if (typeof handle !== 'function') return { ...options, ...handle }
  const status = Number(Object.keys(response ?? {})[0] ?? 200)
  return { ...options, handler: (request, reply) => handle(request as never, reply.code(status)) }
}
