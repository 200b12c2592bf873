import * as protocol from '@nobunaga/protocol'
import { z } from 'zod'

interface Response {
  description?: string
  content?: Partial<Record<string, { schema: { type?: string } }>>
  $ref?: string
}

interface Operation {
  operationId?: string
  responses: Record<string, Response>
}

/** The parts of an OpenAPI document that are touched up. */
export interface Document {
  paths: Record<string, Record<string, Operation>>
  components: { schemas: Record<string, unknown>; responses?: object }
}

const REFERENCE = /(?<="#\/components\/schemas\/)\w+/g

/** Makes a shared component of each compound schema that the protocol exports, by its name there. */
export function nameSchemas(): void {
  const compound = [z.ZodObject, z.ZodUnion, z.ZodIntersection, z.ZodEnum, z.ZodReadonly]
  for (const [name, value] of Object.entries(protocol)) {
    if (!compound.some((kind) => value instanceof kind)) continue
    const schema = value as z.ZodType
    if (!schema.meta()?.id)
      z.globalRegistry.add(schema, { ...schema.meta(), id: name.replace(/Schema$/, '') })
  }
}

/** Drops the components that nothing refers to, and what would only mislead a generated client. */
export function withUsedSchemas(document: Document, alsoUsed: readonly string[]): object {
  const { schemas, ...others } = document.components
  const referredBy = (part: unknown): string[] => JSON.stringify(part).match(REFERENCE) ?? []
  const used = new Set([...alsoUsed, ...referredBy([document.paths, others])])
  for (const name of used) for (const inner of referredBy(schemas[name])) used.add(inner)

  const kept = Object.fromEntries([...used].sort().map((name) => [name, schemas[name]]))
  const text = JSON.stringify(
    { ...document, components: { ...others, schemas: kept } },
    (key, value: unknown) => {
      const unbounded = typeof value === 'number' && Math.abs(value) === Number.MAX_SAFE_INTEGER
      // A later release may add fields to any reply.
      return unbounded || (key === 'additionalProperties' && value === false) ? undefined : value
    },
  )
  return JSON.parse(text) as object
}
