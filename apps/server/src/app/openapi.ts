import type { SwaggerOptions } from '@fastify/swagger'
import { Problem } from '@nobunaga/protocol'
import { jsonSchemaTransform } from 'fastify-type-provider-zod'
import { COOKIE } from '../accounts/guard.ts'
import { VERSION } from '../version.ts'

const REFUSED = {
  description: 'A refusal',
  content: { 'application/problem+json': { schema: Problem } },
}

export const OPENAPI: SwaggerOptions = {
  openapi: {
    openapi: '3.1.0',
    info: { title: 'Nobunaga', version: VERSION, license: { name: 'MIT', identifier: 'MIT' } },
    components: {
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer' },
        cookie: { type: 'apiKey', in: 'cookie', name: COOKIE },
      },
    },
  },
  transform(route) {
    const given = route.schema as typeof route.schema | undefined
    if (!route.url.startsWith('/api/')) return { url: route.url, schema: { hide: true } }
    const response = { ...(given?.response as object | undefined), default: REFUSED }
    return jsonSchemaTransform({ ...route, schema: { ...given, response } })
  },
}
