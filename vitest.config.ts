import { register } from 'node:module'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'
import { NODE_FLAGS } from './apps/server/test/support/node-flags.ts'
import { canMount, findProgram } from './scripts/programs.js'

// This process loads each database's setup, as natively as its tests.
register('./apps/server/test/support/typescript-hooks.js', import.meta.url)

/** A test that needs one of these has it in its file's name. `npm test` tells what is left out. */
const withoutProgram = ['caddy', 'pgbouncer'].flatMap((name) =>
  findProgram(name) ? [] : `**/*${name}*.test.ts`,
)

const SERVER_TESTS = 'apps/server/test/**/*.test.ts'

/** `npm test` sets this where PostgreSQL takes the other files, as it is the cheaper of the two. */
const EMBEDDED_TESTS = process.env.BESIDE_POSTGRES
  ? 'apps/server/test/**/*.{embedded,both}.test.ts'
  : SERVER_TESTS

const SHARED = {
  // Loading the code costs more than most files' tests, so a process goes on to the next file.
  isolate: false,
  testTimeout: 120_000,
  hookTimeout: 120_000,
}

/** Under Vite's runner each imported name is a getter, which slows the bots threefold. */
const NATIVE = {
  ...SHARED,
  execArgv: [...NODE_FLAGS, '--import=./apps/server/test/support/typescript.js'],
  experimental: { viteModuleRunner: false, nodeLoader: false },
}

const server = (database: 'embedded' | 'postgres', files: string) => ({
  test: {
    ...NATIVE,
    name: database,
    include: [files],
    exclude: [
      '**/*.unit.test.ts',
      ...withoutProgram,
      ...(canMount() ? [] : ['**/full-disk*']),
      ...(database === 'embedded' ? ['**/*.postgres.test.ts'] : ['**/*.embedded.test.ts']),
    ],
    setupFiles: 'apps/server/test/support/seed.ts',
    env: { TEST_DATABASE: database },
    globalSetup: `apps/server/test/support/setup-${database}.ts`,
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
          ...NATIVE,
          name: 'unit',
          include: ['packages/*/test/**/*.test.ts', 'apps/server/test/**/*.unit.test.ts'],
        },
      },
      {
        // To find the tests that a change concerns, Vitest follows the router into every page.
        plugins: [vue()],
        test: {
          ...SHARED,
          name: 'web',
          include: ['apps/web/test/**/*.test.ts'],
          setupFiles: 'apps/web/test/fresh-modules.ts',
        },
      },
      server('embedded', EMBEDDED_TESTS),
      server('postgres', SERVER_TESTS),
    ],
  },
})
