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

test('its page shows every route and field, and loads only a file of this server', async () => {
  const reply = await fetch(`${server.url}/api-docs`)
  const html = await reply.text()
  expect(reply.headers.get('content-security-policy')).toContain("default-src 'none'")
  expect(html).not.toMatch(/<script|<style| style=|undefined|\[object/)

  const ids = html.match(/(?<= id=")[^"]+/g)!
  const routes = operationsOf(document).map(({ operationId }) => operationId)
  const schemas = Object.keys(document.components.schemas)
  expect(ids).toEqual(expect.arrayContaining([...routes, ...schemas]))
  const links = new Set(html.match(/(?<= href=")[^"]+/g))
  const files = [...links].filter((link) => !ids.includes(link.replace(/^#/, '')))
  expect(files).toEqual(['/icon.svg', '/api-docs.css', '/api/openapi.json'])
  for (const file of files) expect((await fetch(server.url + file)).status, file).toBe(200)

  const view = html.split('id="View"')[1]!.split('</section>')[0]
  for (const field of Object.keys(document.components.schemas.View.properties))
    expect(view).toMatch(new RegExp(`<b>${field}\\??</b>`))
  expect(view).toContain('<b>title?</b></code> string')
  expect(view).toContain('<b>players</b></code> list of <a href="#Occupant">')
})
