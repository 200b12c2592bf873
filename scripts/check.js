// Checks what differs from main, or from the commit given: types, lint, format and quick tests.
import { execFileSync } from 'node:child_process'
import { node } from './run.js'
import { root } from './setup.js'

/** @param {string[]} args */
const git = (...args) =>
  execFileSync('git', args, { cwd: root, encoding: 'utf8' }).split('\0').filter(Boolean)

const changed = [
  ...git('diff', '-z', '--name-only', '--diff-filter=d', '--merge-base', process.argv[2] ?? 'main'),
  ...git('ls-files', '-z', '--others', '--exclude-standard'),
]
const code = changed.filter((file) => /\.(c?js|ts|vue)$/.test(file))

/**
 * @param {string[]} files
 * @param {string[]} command
 */
const over = (files, ...command) => (files.length > 0 ? [[...command, ...files]] : [])

const checks = [
  ['scripts/turbo.js', 'run', 'typecheck', '--concurrency=2'],
  ['node_modules/typescript/bin/tsc', '-p', '.'],
  ...over(code, 'node_modules/eslint/bin/eslint.js', '--max-warnings=0', '--no-warn-ignored'),
  ...over(changed, 'node_modules/prettier/bin/prettier.cjs', '--check', '--ignore-unknown'),
  ...over(
    code,
    'node_modules/vitest/vitest.mjs',
    'related',
    '--run',
    '--project=unit',
    '--project=web',
  ),
]
const statuses = await Promise.all(checks.map((args) => node(args, { held: true })))
const failed = statuses.filter((status) => status !== 0).length
console.log(`\n${checks.length - failed} checks passed, ${failed} failed`)
process.exitCode = failed > 0 ? 1 : 0
