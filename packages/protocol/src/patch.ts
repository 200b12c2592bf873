/**
 * How one JSON value differs from another. `[value]` replaces, `[]` removes, and an object patches
 * the fields or indexes that it names. JSON Patch would take three times the bytes.
 */
export type Patch = readonly [] | readonly [unknown] | { readonly [key: string]: Patch }

type Fields = Record<string, unknown>

/** `undefined` where JSON would show no difference. */
export function makePatch(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined
  if (after === undefined) return []
  if (!isNested(before) || !isNested(after) || lengthOf(before) !== lengthOf(after)) return [after]

  let patch: Record<string, Patch> | undefined
  const keys = Array.isArray(after) ? after.keys() : Object.keys(after)
  for (const key of keys) {
    const inner = makePatch(before[key], after[key])
    if (inner) (patch ??= {})[key] = inner
  }
  if (!Array.isArray(before))
    for (const key in before)
      if (!(key in after) && before[key] !== undefined) (patch ??= {})[key] = []
  return patch
}

/** Leaves `before` as it is. */
export function applyPatch<T>(before: T, patch: Patch): T {
  if (Array.isArray(patch)) return patch[0] as T
  const after = (Array.isArray(before) ? [...(before as unknown[])] : { ...before }) as Fields
  for (const [key, inner] of Object.entries(patch as Record<string, Patch>)) {
    after[key] = applyPatch(after[key], inner)
    if (after[key] === undefined) Reflect.deleteProperty(after, key)
  }
  return after as T
}

function isNested(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null
}

function lengthOf(value: object): number | undefined {
  return Array.isArray(value) ? value.length : undefined
}
