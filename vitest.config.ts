import { defineConfig } from 'vitest/config'
import { NODE_FLAGS } from './apps/server/test/support/node-flags.ts'
import { canMount, findProgram } from './scripts/programs.js'

/** A test that needs one of these has it in its file's name. `npm test` tells what is left out. */
const withoutProgram = ['caddy', 'pgbouncer'].flatMap((name) =>
  findProgram(name) ? [] : `**/*${name}*.test.ts`,
)

const SERVER_TESTS = 'apps/server/test/**/*.test.ts'

/** `npm test` sets this where PostgreSQL takes the other files, as it is the cheaper of the two. */
const EMBEDDED_TESTS = process.env.BESIDE_POSTGRES
  ? 'apps/server/test/**/*.{embedded,both}.test.ts'
  : SERVER_TESTS

const server = (database: 'embedded' | 'postgres', files: string) => ({
  test: {
    name: database,
    include: [files],
    exclude: [
      '**/*.unit.test.ts',
      ...withoutProgram,
      ...(canMount() ? [] : ['**/full-disk*']),
      ...(database === 'embedded' ? ['**/*.postgres.test.ts'] : ['**/*.embedded.test.ts']),
    ],
    // Loading the server costs more than most files' tests, so a process goes on to the next file.
    isolate: false,
    execArgv: NODE_FLAGS,
    env: { TEST_DATABASE: database },
    globalSetup: `apps/server/test/support/setup-${database}.ts`,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})

export default defineConfig({
  test: {
    // One more than two cores can run, as the tests of faults and installs spend much time waiting.
    maxWorkers: 3,
    globalSetup: 'apps/server/test/support/worker.ts',
    projects: [
      {
        test: {
          name: 'unit',
          include: [
            'packages/*/test/**/*.test.ts',
            'apps/web/test/**/*.test.ts',
            'apps/server/test/**/*.unit.test.ts',
          ],
          // A process goes on to the next file here too, but with the project's modules loaded anew.
          isolate: false,
          setupFiles: 'apps/server/test/support/fresh-modules.ts',
          execArgv: NODE_FLAGS,
          testTimeout: 120_000,
        },
      },
      server('embedded', EMBEDDED_TESTS),
      server('postgres', SERVER_TESTS),
    ],
  },
})
