import { Refusal } from '@nobunaga/protocol'
import type { FastifySchemaCompiler } from 'fastify'
import type { z } from 'zod'

const MAX_ERRORS = 10
const MAX_CAUSE_LENGTH = 300

/** A refusal that names each bad field and its cause. `whole` names the value itself. */
export function badRequest({ issues }: z.ZodError, whole: string): Refusal {
  const errors = issues.slice(0, MAX_ERRORS).map(({ path, message }) => ({
    field: path.join('.') || whole,
    cause: message.slice(0, MAX_CAUSE_LENGTH).toWellFormed(),
  }))
  return badFields(...errors)
}

export function badFields(...errors: { field: string; cause: string }[]): Refusal {
  const detail = errors.map(({ field, cause }) => `${field}: ${cause}`).join('; ')
  return new Refusal('bad-request', `${detail}.`, { errors })
}

export const validatorCompiler: FastifySchemaCompiler<z.ZodType> =
  ({ schema, httpPart = 'body' }) =>
  (input) => {
    const { data, error } = schema.safeParse(input)
    return error ? { error: badRequest(error, httpPart) } : { value: data }
  }
