import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { WebSocket } from 'ws'
import { Socket } from '../../../../server/test/support/client.ts'
import { clearAway, type Tab } from './tab.ts'

/** Under remote control, Firefox itself turns off its updates, reports and the like. */
const PREFERENCES = {
  // The server under test has a number for an address, and no other host can be found.
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'dom.ipc.processPrelaunch.enabled': false,
  'ui.prefersReducedMotion': 1,
  // Each further process, and each frame drawn without a graphics card, is costly.
  'fission.autostart': false,
  'dom.ipc.processCount': 1,
  'extensions.webextensions.remote': false,
  'browser.newtab.preload': false,
  'layout.frame_rate': 10,
}

/** Firefox, through WebDriver BiDi. */
export async function openFirefox(path: string): Promise<Tab> {
  const HOME = mkdtempSync(join(tmpdir(), 'nobunaga-firefox-'))
  const lines = Object.entries(PREFERENCES).map(([key, value]) => `user_pref("${key}", ${value});`)
  writeFileSync(join(HOME, 'user.js'), lines.join('\n'))
  const browser = spawn(path, ['--headless', '--profile', HOME, '--remote-debugging-port=0'], {
    env: { HOME, PATH: process.env.PATH },
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const close = () => clearAway(HOME, browser)
  let output = ''
  browser.stderr.on('data', (text) => (output += text))

  let socket: Socket
  let context: string
  let sent = 0
  async function send(method: string, params: object) {
    const id = ++sent
    socket.send({ id, method, params })
    const { result, error, message } = await socket.next((reply) => reply.id === id)
    if (error) throw new Error(`${method}: ${error} ${message}`)
    return result
  }
  async function evaluate(expression: string) {
    const { result, exceptionDetails } = await send('script.evaluate', {
      expression: `Promise.resolve(${expression}).then(JSON.stringify)`,
      target: { context },
      awaitPromise: true,
    })
    if (exceptionDetails) throw new Error(exceptionDetails.text)
    return JSON.parse(result.value)
  }
  const perform = (type: string, actions: object[]) =>
    send('input.performActions', { context, actions: [{ type, id: type, actions }] })
  async function click(value: string) {
    const locator = { type: 'css', value }
    const find = async () =>
      (await send('browsingContext.locateNodes', { context, locator })).nodes[0]
    await expect.poll(find, { message: value }).toBeDefined()
    await perform('pointer', [
      { type: 'pointerMove', x: 0, y: 0, origin: { type: 'element', element: await find() } },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ])
  }

  try {
    await expect.poll(() => output, { timeout: 120_000 }).toMatch(/ws:\S+\n/)
    socket = new Socket(new WebSocket(`${/ws:\S+/.exec(output)![0]}/session`))
    await once(socket.ws, 'open')
    await send('session.new', { capabilities: {} })
    context = (await send('browsingContext.create', { type: 'tab' })).context
  } catch (error) {
    await close()
    throw error
  }
  return {
    goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    click,
    async type(selector, text) {
      await click(selector)
      const press = (value: string) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))
      await perform('key', [...text].flatMap(press))
    },
    evaluate,
    close,
  }
}
