import { setFlagsFromString } from 'node:v8'
import { defineConfig } from '@playwright/test'
import { findChromium, findProgram } from './scripts/programs.js'

// Each worker reads this file. Optimising its scripts, or a database it opens, costs more than it saves.
setFlagsFromString('--no-opt --no-wasm-dynamic-tiering --no-wasm-tier-up')

/** Chromium reads only one such list, so this one repeats what we need of Playwright's. */
const UNUSED_FEATURES = [
  // Even without a screen, each profile would spend a second on drawing an address bar.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup'],
  'SpareRendererForSitePerProcess',
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'PaintHolding'],
  ...['HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'LensOverlay', 'MediaRouter'],
  ...['OptimizationHints', 'NetworkTimeServiceQuerying', 'AimEnabled', 'PreconnectToSearch'],
]

const chromium = findChromium()
const args = [
  `--disable-features=${UNUSED_FEATURES.join()}`,
  // Only the judge's loops run long enough to repay optimising them.
  '--js-flags=--no-maglev --invocation-count-for-turbofan=30000',
  // Fewer processes send fewer messages. This list too replaces Playwright's, so it repeats that.
  '--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface,SkipListAccountsWithoutGaiaCookies',
  '--in-process-gpu',
  // Nobody listens, so sound may come late and in few pieces.
  '--audio-buffer-size=8192',
  '--disable-gpu',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
]

/** The headless shell is Chromium's engine alone. It costs far less, but shows no notification and installs no app. */
const WHOLE = /@whole-browser/
const shell = findProgram('chromium-headless-shell') ?? chromium

// The tests drive the built program: run `npm run build` first, or all of it with `npm test`.
export default defineConfig({
  testDir: 'apps/web/e2e',
  globalSetup: './apps/web/e2e/support/setup.ts',
  // One more than two cores can run, as a test often waits for a clock or a frame.
  workers: 3,
  timeout: 480_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    locale: 'en',
    // Each profile would install the worker anew. Tests of push, or of a server that is away, allow it.
    serviceWorkers: 'block',
    viewport: { width: 1280, height: 800 },
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath: chromium, args },
  },
  projects: [
    { name: 'shell', grepInvert: WHOLE, use: { launchOptions: { executablePath: shell, args } } },
    { name: 'whole', grep: WHOLE },
  ],
})
