import { syncBuiltinESMExports } from 'node:module'
import os from 'node:os'
import { renderUnicodeCompact } from 'uqr'
import { afterAll, expect, test, vi } from 'vitest'
import { cannotListen } from '../../../src/program/cli/failure.ts'
import { greeting } from '../../../src/program/cli/greeting.ts'
import { settingsToServe } from '../../../src/program/cli/serve.ts'
import { Address } from '../../../src/base/http/address.ts'

// Nothing here listens: a test must not open a port to the network.
const networkInterfaces = vi.spyOn(os, 'networkInterfaces')
syncBuiltinESMExports()
afterAll(() => {
  networkInterfaces.mockRestore()
  syncBuiltinESMExports()
})

function greetingWith(addresses: string[], env = {}, lan = true) {
  const loopback = { address: '127.0.0.1', family: 'IPv4', internal: true }
  const others = addresses.map((address) => ({ address, family: 'IPv4', internal: false }))
  networkInterfaces.mockReturnValue({ all: [loopback, ...others] } as any)
  return greeting(new Address(settingsToServe(env, lan)), lan)
}

test('only --lan listens beyond this computer', () => {
  expect(settingsToServe({}).HOST).toBe('127.0.0.1')
  expect(settingsToServe({ HOST: '127.0.0.1' }, true).HOST).toBe('0.0.0.0')
})

test('--lan prints the home network’s address and its QR code', () => {
  const url = 'http://192.168.1.20:3000'
  expect(greetingWith(['172.17.0.1', '192.168.1.20']).split('\n')).toEqual([
    `Nobunaga is at ${url}`,
    'Phones on this network can scan:',
    ...renderUnicodeCompact(url, { border: 2 }).split('\n'),
  ])
})

test('a container bridge or an unconfigured cable is the last choice', () => {
  expect(greetingWith(['169.254.3.3', '172.17.0.1', '10.0.0.7'])).toContain('http://10.0.0.7:3000')
})

test('--lan without a network says so', () => {
  expect(greetingWith([])).toContain('Links work only on this computer. Join a network')
})

test('with PUBLIC_URL, links lead there', () => {
  expect(greetingWith([], { PUBLIC_URL: 'http://play.example.org/' }, false)).toBe(
    'Nobunaga is at http://127.0.0.1:3000\nLinks lead to http://play.example.org',
  )
})

test('behind HTTPS, the only link is the public one', () => {
  expect(greetingWith([], { PUBLIC_URL: 'https://play.example.org/' }, false)).toBe(
    'Nobunaga is at https://play.example.org\nIts proxy or tunnel must lead to 127.0.0.1:3000',
  )
})

test.each([
  ['http://127.0.0.1:3000', false],
  ['http://localhost:3000', false],
  ['https://play.example.org', true],
  ['http://play.example.org', true],
  ['null', true],
  [undefined, true],
])('behind HTTPS, the cookie of a page at %s is Secure: %s', (origin, secure) => {
  const address = new Address(settingsToServe({ PUBLIC_URL: 'https://play.example.org' }))
  expect(address.wantsHttps(origin)).toBe(secure)
})

test.each([
  [{ code: 'EACCES', syscall: 'listen', port: 80 }, /port 80\. Set PORT to 1024/],
  [{ code: 'EADDRNOTAVAIL', syscall: 'listen', address: '192.0.2.1' }, /192\.0\.2\.1\. Set HOST/],
  [{ code: 'ENOTFOUND', syscall: 'getaddrinfo', hostname: 'nowhere' }, /nowhere\. Set HOST/],
])('a failure to listen names its cure: %j', (error, line) => {
  expect(() => cannotListen('HOST', 'PORT')(error)).toThrow(line)
})
