import { escapeHtml } from '../../base/http/page.ts'
import { prose, shapeOf, typeOf, type Schema } from './api-shapes.ts'

interface Content {
  readonly description?: string
  readonly content?: Record<string, { schema: Schema }>
}

interface Operation {
  readonly operationId: string
  readonly summary: string
  readonly description?: string
  readonly security?: readonly { token?: readonly string[] }[]
  readonly parameters?: readonly Parameter[]
  readonly requestBody?: Content
  readonly responses: Record<string, Content>
}

interface Parameter {
  readonly name: string
  readonly in: 'path' | 'query'
  readonly required?: boolean
  readonly description?: string
  readonly schema: Schema
}

/** The parts of the OpenAPI document that its page shows. */
export interface ApiDocument {
  readonly info: { title: string; version: string; description: string }
  readonly paths: Record<string, Record<string, Operation>>
  readonly components: { schemas: Record<string, Schema> }
}

/** A route is listed under the first of these with which its path begins. */
const SECTIONS = [
  { id: 'games', title: 'Games', prefix: '/api/games' },
  { id: 'me', title: 'One’s own', prefix: '/api/me' },
  { id: 'groups', title: 'Groups', prefix: '/api/groups' },
  { id: 'other', title: 'Other routes', prefix: '/api' },
] as const

/** The OpenAPI document as a page for people. It needs no script. */
export function apiPage({ info, paths, components }: ApiDocument): string {
  const title = escapeHtml(`${info.title} API ${info.version}`)
  const links = SECTIONS.map(({ id, title }) => `<a href="#${id}">${title}</a>`)
  const sections = SECTIONS.map((section) => {
    const routes = Object.entries(paths)
      .filter(([path]) => SECTIONS.find(({ prefix }) => path.startsWith(prefix)) === section)
      .flatMap(([path, operations]) =>
        Object.entries(operations).map(([method, operation]) => route(method, path, operation)),
      )
    return `<h2 id="${section.id}">${section.title}</h2>${routes.join('')}`
  })
  const schemas = Object.entries(components.schemas).map(
    ([name, schema]) => `<section><h3 id="${name}">${name}</h3>${shapeOf(schema)}</section>`,
  )
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="/icon.svg" type="image/svg+xml">
<link rel="stylesheet" href="/api-docs.css">
<main>
<h1>${title}</h1>
<p>${prose(info.description)}</p>
<p>Any route may refuse with a <a href="#Problem">Problem</a>. A field with <code>?</code> may be absent.</p>
<nav>${links.join('')}<a href="#schemas">Schemas</a><a href="/api/openapi.json">openapi.json</a></nav>
${sections.join('\n')}
<h2 id="schemas">Schemas</h2>
${schemas.join('\n')}
</main>
</html>`
}

function route(method: string, path: string, operation: Operation): string {
  const { operationId, summary, description, security, parameters = [] } = operation
  const scope = security?.[0]?.token?.[0]
  const query = parameters.filter((parameter) => parameter.in === 'query')
  const body = operation.requestBody?.content?.['application/json']?.schema
  const replies = Object.entries(operation.responses).filter(([status]) => status !== 'default')
  return `<details id="${operationId}">
<summary><code><b>${method.toUpperCase()}</b> ${path.replaceAll('/', '<wbr>/')}</code> <span>${prose(summary)}</span></summary>
${description ? `<p>${prose(description)}</p>` : ''}
<p>${scope ? `Needs the scope <code>${scope}</code>.` : 'Needs no sign-in.'}</p>
${query.length > 0 ? `<h3>Query</h3>${shapeOf(asObject(query))}` : ''}
${body ? `<h3>Body</h3>${shapeOf(body)}` : ''}
${replies.map(([status, content]) => reply(status, content)).join('')}
</details>`
}

function reply(status: string, { description = '', content }: Content): string {
  const schema = content?.['application/json']?.schema
  return `<h3>${status} ${prose(description)}</h3>${schema ? typeOf(schema) : ''}`
}

function asObject(query: readonly Parameter[]): Schema {
  return {
    properties: Object.fromEntries(
      query.map(({ name, schema, description }) => [name, { description, ...schema }]),
    ),
    required: query.filter(({ required }) => required).map(({ name }) => name),
  }
}
