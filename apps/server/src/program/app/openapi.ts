import { STATUS_CODES } from 'node:http'
import type { SwaggerOptions } from '@fastify/swagger'
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod'
import { COOKIE } from '../../people/accounts/guard.ts'
import { VERSION } from '../../base/version.ts'
import { nameSchemas, withUsedSchemas, type Document } from './components.ts'

const REFUSAL = {
  description: 'A refusal',
  content: { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } },
}

export const OPENAPI: SwaggerOptions = {
  openapi: {
    openapi: '3.1.0',
    info: {
      title: 'Nobunaga',
      version: VERSION,
      description:
        'A program signs in with `Authorization: Bearer TOKEN`. The WebSocket’s messages are the schemas ClientMessage and ServerMessage.',
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/' }],
    // Signing in is optional, except where a route says otherwise.
    security: [{}, { token: [] }, { cookie: [] }],
    components: {
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer' },
        cookie: { type: 'apiKey', in: 'cookie', name: COOKIE },
      },
    },
  },

  transform(route) {
    if (!route.url.startsWith('/api/')) return { url: route.url, schema: { hide: true } }
    nameSchemas()
    return jsonSchemaTransform(route)
  },

  transformObject(draft) {
    const document = jsonSchemaTransformObject(draft) as unknown as Document
    for (const [path, operations] of Object.entries(document.paths))
      for (const [method, operation] of Object.entries(operations)) {
        operation.operationId = [method, ...(path.match(/\w+/g) ?? []).slice(1)].join('-')
        for (const [status, response] of Object.entries(operation.responses)) {
          if (response.description === 'Default Response')
            response.description = STATUS_CODES[status]
          if (response.content?.['application/json']?.schema.type === 'null')
            delete response.content
        }
        operation.responses.default = { $ref: '#/components/responses/Refusal' }
      }
    document.components.responses = { Refusal: REFUSAL }
    return withUsedSchemas(document, ['ClientMessage', 'ServerMessage'])
  },
}
