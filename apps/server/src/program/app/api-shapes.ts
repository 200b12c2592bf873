import { escapeHtml } from '../../base/http/page.ts'

/** As much of JSON Schema as the API's page shows. */
export interface Schema {
  readonly $ref?: string
  readonly type?: string | readonly string[]
  readonly description?: string | undefined
  readonly const?: unknown
  readonly enum?: readonly unknown[]
  readonly anyOf?: readonly Schema[]
  readonly oneOf?: readonly Schema[]
  readonly allOf?: readonly Schema[]
  readonly items?: Schema
  readonly properties?: Readonly<Record<string, Schema>>
  readonly additionalProperties?: Schema
  readonly required?: readonly string[]
  readonly format?: string
  readonly default?: unknown
  readonly minimum?: number
  readonly maximum?: number
  readonly maxLength?: number
  readonly maxItems?: number
}

/** A description, in which backticks mark code. */
export function prose(text: string): string {
  return escapeHtml(text).replace(/`([^`]*)`/g, '<code>$1</code>')
}

/** A schema's type, and below it its description. */
export function shapeOf(schema: Schema): string {
  return typeOf(schema) + noteOf(schema)
}

export function typeOf(schema: Schema): string {
  const { $ref, items, properties, additionalProperties, allOf } = schema
  const options = schema.anyOf ?? schema.oneOf
  if ($ref) {
    const name = $ref.slice($ref.lastIndexOf('/') + 1)
    return `<a href="#${name}">${name}</a>`
  }
  if ('const' in schema) return literal(schema.const)
  if (schema.enum) return schema.enum.map(literal).join(' | ')
  if (options) return options.map(shapeOf).join(' or ')
  if (allOf) return allOf.map(shapeOf).join(' and ')
  if (items) return `list${boundsOf(schema)} of ${shapeOf(items)}`
  if (properties) return fieldsOf(properties, schema.required)
  if (additionalProperties) return `map of ${shapeOf(additionalProperties)}`
  return [schema.type ?? 'anything'].flat().join(' or ') + boundsOf(schema)
}

function fieldsOf(properties: Record<string, Schema>, required: readonly string[] = []): string {
  const fields = Object.entries(properties).map(([name, field]) => {
    const label = escapeHtml(required.includes(name) ? name : `${name}?`)
    const usual = 'default' in field ? `, by default ${literal(field.default)}` : ''
    return `<li><code><b>${label}</b></code> ${typeOf(field)}${usual}${noteOf(field)}</li>`
  })
  return `<ul>${fields.join('')}</ul>`
}

function boundsOf({ format, minimum, maximum, maxLength, maxItems }: Schema): string {
  const most = maximum ?? maxLength ?? maxItems
  const bounds = [
    format,
    minimum !== undefined && `from ${minimum}`,
    most !== undefined && `up to ${most}`,
  ].filter(Boolean)
  return bounds.length > 0 ? ` (${bounds.join(', ')})` : ''
}

function noteOf({ description }: Schema): string {
  return description ? `<small>${prose(description)}</small>` : ''
}

function literal(value: unknown): string {
  return `<code>${escapeHtml(JSON.stringify(value))}</code>`
}
