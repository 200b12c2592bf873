import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'

const root = join(import.meta.dirname, '../../../..')

/** Every relative import in every package's source, of types and on demand too. */
function allImports() {
  return ['apps', 'packages']
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(group, name, 'src')))
    .flatMap((src) =>
      readdirSync(join(root, src), { recursive: true, encoding: 'utf8' }).map((file) =>
        join(src, file),
      ),
    )
    .filter((file) => /\.(ts|vue)$/.test(file))
    .flatMap((file) =>
      [...readFileSync(join(root, file), 'utf8').matchAll(/(?:from |import[ (])'(\.[^']+)'/g)].map(
        ([, path]) => [file, join(dirname(file), path)].map((one) => one.split(/[\\/]/)),
      ),
    )
}

/** An import counts between the two files or folders at which its ends' paths part. */
function inCircles(imports: string[][][]) {
  const edges = imports.map(([from, to]) => {
    const depth = from.findIndex((part, n) => part !== to[n]) + 1
    return [from, to].map((path) => path.slice(0, depth).join('/'))
  })
  const targets = new Map<string, string[]>()
  for (const [from, to] of edges) targets.set(from, [...(targets.get(from) ?? []), to])

  function leadsBack([from, to]: string[]) {
    const reached = new Set([to])
    for (const one of reached) for (const next of targets.get(one) ?? []) reached.add(next)
    return reached.has(from)
  }
  return imports
    .filter((_, n) => leadsBack(edges[n]))
    .map((ends) => ends.map((path) => path.join('/')).join(' > '))
}

test('a circle is found, also one of folders whose files make none', () => {
  const circle = ['a/one.ts > b/one.ts', 'b/two.ts > c.ts', 'c.ts > a/two.ts']
  const imports = [...circle, 'd.ts > c.ts'].map((line) =>
    line.split(' > ').map((path) => path.split('/')),
  )
  expect(inCircles(imports)).toEqual(circle)
})

test('no two files or folders import each other', () => {
  const imports = allImports()
  expect(imports.length).toBeGreaterThan(1000)
  expect(inCircles(imports)).toEqual([])
})
