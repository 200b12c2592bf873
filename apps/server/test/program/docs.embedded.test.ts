import { readdirSync, readFileSync } from 'node:fs'
import { LIMITS } from '@nobunaga/protocol'
import { expect, test } from 'vitest'
import { QUOTAS, RATES } from '@nobunaga/protocol'
import { SETTING_NAMES } from '../../src/base/settings.ts'
import { nobunaga } from '../support/process.ts'

/** The rows of the table under a heading, by the first word in backticks, with their other cells. */
function table(page: string, heading: string) {
  const text = readFileSync(new URL(`../../../../docs/hosts/${page}.md`, import.meta.url), 'utf8')
  const section = text.split(/^## /m).find((part) => part.startsWith(`${heading}\n`))!
  return [...section.matchAll(/^\| `([\w-]+)[^|]*\|(.*)/gm)].map(([, name, cells]) => ({
    name: name!,
    figures: cells!.split('|').map((cell) => Number(cell.replaceAll(',', ''))),
  }))
}
const names = (rows: { name: string }[]) => rows.map(({ name }) => name).sort()

test('the docs state every limit', () => {
  const stated = table('limits', 'Sizes and counts').map(({ name, figures }) => [name, figures[0]])
  expect(Object.fromEntries(stated)).toEqual(LIMITS)
})

test('the docs state every rate', () => {
  const stated = table('limits', 'Rates').map(({ name, figures: [burst, perHour] }) => [
    name,
    { burst, perHour },
  ])
  expect(Object.fromEntries(stated)).toEqual(RATES)
})

test('the docs state every quota', () => {
  const stated = table('limits', 'Quotas').map(({ name, figures: [burst, hours] }) => [
    name,
    { burst, refillMinutes: hours! * 60 },
  ])
  expect(Object.fromEntries(stated)).toEqual(QUOTAS)
})

test('the docs list every setting', () => {
  expect(names(table('hosting', 'Settings'))).toEqual(SETTING_NAMES.toSorted())
})

test('the docs’ commands work in sh, cmd and PowerShell, and fetch no package by name', () => {
  const root = new URL('../../../../', import.meta.url)
  const pages = readdirSync(new URL('docs', root), { recursive: true }).filter((name) =>
    name.endsWith('.md'),
  )
  const commands = ['README.md', ...pages.map((name) => `docs/${name}`)].flatMap((page) => {
    const text = readFileSync(new URL(page, root), 'utf8')
    // Those of the hosting page set up a Linux server.
    const blocks =
      page === 'docs/hosts/hosting.md' ? [] : (text.match(/(?<=^```sh\n)[^`]*/gm) ?? [])
    const inline = text.match(/(?<=`)(\w+=\S+ )?(np[mx]|node|nobunaga) [^`]*/g) ?? []
    return [...blocks.flatMap((block) => block.split('\n')), ...inline]
  })
  expect(commands).toContain('npm start')
  expect(
    commands.filter((line) => /\bnpx |^(export |\w+=)| -- |&&| [#@]|[$'\\]/.test(line)),
  ).toEqual([])
})

test('the docs list every command', async () => {
  const { stdout } = await nobunaga(['--help'])
  const commands = stdout.split('Commands:')[1]!.match(/(?<=^ {2})(?!help )[\w-]+/gm)!
  expect(names(table('hosting', 'Commands'))).toEqual(commands.sort())
})
