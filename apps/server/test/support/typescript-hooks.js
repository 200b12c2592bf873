// tsx would name each function anew whenever it is made, which slows the tests by a fifth.
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { transformSync } from 'rolldown/utils'

/** @type {import('node:module').LoadHook} */
export function load(url, context, nextLoad) {
  if (!new URL(url).pathname.endsWith('.ts')) return nextLoad(url, context)
  const path = fileURLToPath(url)
  const options = { target: 'node20', sourcemap: true }
  const { code, map, errors } = transformSync(path, readFileSync(path, 'utf8'), options)
  if (errors.length > 0) throw new AggregateError(errors, `${path} does not compile`)
  const encoded = Buffer.from(JSON.stringify(map)).toString('base64')
  const source = `${code}\n//# sourceMappingURL=data:application/json;base64,${encoded}`
  return { format: 'module', source, shortCircuit: true }
}
