import { defineConfig } from '@playwright/test'
import { findChromium } from './scripts/programs.js'

// The tests drive the built program: run `npm run build` first, or all of it with `npm test`.
export default defineConfig({
  testDir: 'apps/web/e2e',
  workers: 1,
  timeout: 480_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    locale: 'en',
    viewport: { width: 1280, height: 800 },
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: {
      executablePath: findChromium(),
      args: [
        '--no-sandbox',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-quic',
        '--disable-sync',
      ],
    },
  },
})
