// Installs, builds and runs every test that this machine has the programs for.
import { randomUUID } from 'node:crypto'
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import {
  canMount,
  findChromium,
  findFirefox,
  findPostgres,
  findProgram,
  findWebKit,
} from './programs.js'
import { node } from './run.js'
import { build } from './setup.js'

const chromium = findChromium()
const postgres = findPostgres()
const missing = Object.entries({
  Chromium: chromium,
  Firefox: findFirefox(),
  'WebKitWebDriver with Xvfb': findWebKit(),
  PostgreSQL: postgres,
  PgBouncer: findProgram('pgbouncer'),
  Caddy: findProgram('caddy'),
}).flatMap(([name, path]) => (path ? [] : [name]))

const reports = mkdtempSync(join(tmpdir(), 'nobunaga-reports-'))
const total = { passed: 0, failed: 0, skipped: 0 }

/**
 * @param {string[]} command
 * @param {(report: any) => typeof total} count Reads the runner's JSON report.
 */
async function run(command, count) {
  const file = join(reports, `${randomUUID()}.json`)
  const env = {
    ...process.env,
    BESIDE_POSTGRES: postgres ? 'yes' : '',
    CHROMIUM: chromium,
    PLAYWRIGHT_JSON_OUTPUT_FILE: file,
  }
  const args = command.map((word) => word.replace('REPORT', () => file))
  const status = await node(args, { env })
  const counts = existsSync(file) ? count(JSON.parse(readFileSync(file, 'utf8'))) : undefined
  total.passed += counts?.passed ?? 0
  total.skipped += counts?.skipped ?? 0
  // A runner can fail outside any test.
  total.failed += Math.max(counts?.failed ?? 0, status === 0 ? 0 : 1)
}

build()

const projects = ['unit', 'web', 'embedded', ...(postgres ? ['postgres'] : [])]
// Each runner fills two cores by itself, and side by side they take longer than in turn.
await run(
  [
    ...['node_modules/vitest/vitest.mjs', 'run', ...projects.map((name) => `--project=${name}`)],
    ...['--reporter=default', '--reporter=json', '--outputFile.json=REPORT'],
  ],
  (report) => ({
    passed: report.numPassedTests,
    failed: report.numFailedTests,
    skipped: report.numPendingTests + report.numTodoTests,
  }),
)
if (chromium)
  await run(
    ['node_modules/@playwright/test/cli.js', 'test', '--reporter=list,json'],
    ({ stats }) => ({
      passed: stats.expected,
      failed: stats.unexpected + stats.flaky,
      skipped: stats.skipped,
    }),
  )
rmSync(reports, { recursive: true })

const skips = missing.map(
  (name) => `SKIPPED: every test that needs ${name}, which is not installed`,
)
if (!canMount()) skips.push('SKIPPED: the tests of a full disk, which need root on Linux')
if (total.skipped > 0) skips.push(`SKIPPED: ${total.skipped} tests, as listed above`)
if (skips.length > 0) console.log(['', '!'.repeat(72), ...skips, '!'.repeat(72)].join('\n'))
if (process.env.SKIP_NOTHING) total.failed += skips.length

console.log(`\n${total.passed} passed, ${total.failed} failed`)
process.exitCode = total.failed > 0 ? 1 : 0
