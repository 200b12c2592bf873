/** Follows a reference within an OpenAPI document. */
function resolve(document: any, schema: any): any {
  const name = schema.$ref?.split('/').at(-1)
  return name ? resolve(document, document.components.schemas[name]) : schema
}

/**
 * Values that fit a JSON schema, the least first, then one for each option and branch.
 * `known` gives the values of fields, by their names, that a schema alone cannot tell.
 */
export function samplesOf(document: any, given: any, known: Record<string, unknown>): unknown[] {
  const schema = resolve(document, given)
  const of = (inner: any) => samplesOf(document, inner, known)
  const branches = schema.oneOf ?? schema.anyOf
  if (branches) return branches.flatMap(of)
  if (schema.allOf) return [Object.assign({}, ...schema.allOf.map((part: any) => of(part)[0]))]
  if ('const' in schema) return [schema.const]
  if (schema.enum) return [schema.enum[0]]

  switch (schema.type) {
    case 'object': {
      const fields = Object.entries(schema.properties ?? {}).map(
        ([name, inner]) => [name, name in known ? [known[name]] : of(inner)] as const,
      )
      const required = fields.filter(([name]) => schema.required?.includes(name))
      const least = Object.fromEntries(required.map(([name, [first]]) => [name, first]))
      return [
        least,
        ...fields.flatMap(([name, all]) => all.map((one) => ({ ...least, [name]: one }))),
      ]
    }
    case 'array':
      return of(schema.items).map((item) => [item])
    case 'integer':
    case 'number':
      return [schema.minimum ?? 1]
    case 'boolean':
      return [true]
    case 'null':
      return []
    default:
      return ['1']
  }
}
