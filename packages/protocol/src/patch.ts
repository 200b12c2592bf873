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
  // Every move comes through here, and one loop for both kinds takes twice as long.
  if (Array.isArray(after)) {
    for (let index = 0; index < after.length; index++) {
      const inner = makePatch(before[index], after[index])
      if (inner) (patch ??= {})[index] = inner
    }
    return patch
  }
  for (const key in after) {
    // Most fields are absent or as they were, and are not worth a call.
    if (after[key] === undefined || after[key] === before[key]) continue
    const inner = makePatch(before[key], after[key])
    if (inner) (patch ??= {})[key] = inner
  }
  for (const key in before)
    if (before[key] !== undefined && after[key] === undefined) (patch ??= {})[key] = []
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
