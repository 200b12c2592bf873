import { Validator } from '@seriousme/openapi-schema-validator'
import { beforeAll, expect, test } from 'vitest'
import { ok } from '../../support/client.ts'
import { operationsOf } from '../../support/operations.ts'
import { useServer } from '../../support/server.ts'

const server = useServer()
let document: any
beforeAll(async () => void (document = await ok(server.nobody.get('/openapi.json'))))

test('the document is valid OpenAPI 3.1, and every reference resolves', async () => {
  const validator = new Validator()
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true })
  expect(validator.version).toBe('3.1')
  expect(() => validator.resolveRefs()).not.toThrow()
})

test('it lists every route of the API', () => {
  const branch: string[] = []
  const served = server.http
    .printRoutes({ commonPrefix: false })
    .split('\n')
    .flatMap((line) => {
      const [, indent, part, methods] = /^(.*?)── (\S+)(?: \((.*)\))?/.exec(line) ?? []
      if (!indent) return []
      branch.splice((indent.length - 1) / 4, Infinity, part!)
      const path = branch.join('').replace(/:[\w|:]+/g, '{}')
      return (methods?.split(', ') ?? []).map((method) => `${method} ${path}`)
    })
    .filter((route) => route.includes(' /api/') && !route.startsWith('HEAD'))
  const listed = operationsOf(document).map(
    ({ method, path }) => `${method} /api${path.replace(/\{\w+\}/g, '{}')}`,
  )
  expect(listed.sort()).toEqual(served.sort())
})

test('each route has a summary, an id of its own, and its path’s parameters', () => {
  const operations = operationsOf(document)
  expect(new Set(operations.map((one) => one.operationId)).size).toBe(operations.length)
  for (const { name, summary, path, parameters = [] } of operations) {
    expect(summary, name).toBeTruthy()
    const inPath = parameters.filter((one: any) => one.in === 'path')
    expect(inPath.map((one: any) => `{${one.name}}`).sort(), name).toEqual(
      (path.match(/\{\w+\}/g) ?? []).sort(),
    )
  }
})

test('shared shapes are written once', () => {
  expect(JSON.stringify(document).match(/"legalMoves":/g)).toHaveLength(1)
  expect(document.paths['/api/games/{id}/moves'].post).toMatchObject({
    requestBody: {
      content: { 'application/json': { schema: { $ref: '#/components/schemas/NewMoveInput' } } },
    },
    responses: {
      200: { content: { 'application/json': { schema: { $ref: '#/components/schemas/View' } } } },
      default: { $ref: '#/components/responses/Refusal' },
    },
  })
})
