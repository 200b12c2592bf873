import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { expect, test } from 'vitest'

const ROOT = join(import.meta.dirname, '../../../..')
const read = (file: string) => readFileSync(join(ROOT, file), 'utf8')
const exists = (file: string) => existsSync(join(ROOT, file))
const prose = (page: string) => read(page).replace(/^```.*?^```/gms, '')

const DOCS = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name.replaceAll('\\', '/')}`)
const PAGES = ['README.md', 'CHANGELOG.md', ...DOCS]

/** As GitHub makes them from the headings. */
function anchorsOf(page: string) {
  const headings = prose(page).match(/(?<=^#{1,6} ).*/gm) ?? []
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )
}

function linksOf(page: string) {
  const links = prose(page).match(/(?<=\]\(| src=")(?!https:)[^)"]+/g) ?? []
  return links.map((link) => {
    const [path, anchor] = link.split('#')
    return { page, file: path ? posix.join(posix.dirname(page), path) : page, anchor }
  })
}

test('every link leads to a file, and every anchor to a heading', () => {
  const links = PAGES.flatMap(linksOf)
  expect(links).toContainEqual({
    page: 'README.md',
    file: 'docs/hosts/hosting.md',
    anchor: 'settings',
  })
  expect(
    links.filter(
      ({ file, anchor }) => !exists(file) || (anchor && !anchorsOf(file).includes(anchor)),
    ),
  ).toEqual([])
})

test('every path that the docs name exists', () => {
  const paths = DOCS.flatMap(
    (page) => read(page).match(/(?<=`)(?:apps|packages|infra|scripts)\/[\w./-]+(?=`)/g) ?? [],
  )
  expect(paths).toContain('packages/engine')
  expect(paths.filter((path) => !exists(path))).toEqual([])
})

test('the README leads to every page', () => {
  const linked = linksOf('README.md').map(({ file }) => file)
  expect(DOCS.filter((page) => !linked.includes(page))).toEqual([])
})

test('the docs have at most 20,000 words, counted as by `wc -w`', () => {
  expect(DOCS.flatMap((page) => read(page).match(/\S+/g)).length).toBeLessThanOrEqual(20_000)
})
