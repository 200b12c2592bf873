import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ROUTES } from '../src/routes.ts'

test('each route of the table stands in one wing’s file', async () => {
  const folder = new URL('../src/routes/', import.meta.url)
  const files = await Promise.all(
    readdirSync(folder).map((file) => import(new URL(file, folder).href)),
  )
  const names = files
    .flatMap((exported) => Object.entries(exported))
    .filter(([name]) => name.endsWith('_ROUTES'))
    .flatMap(([, routes]) => Object.keys(routes as object))
  expect(names.toSorted()).toEqual(Object.keys(ROUTES).toSorted())
})
