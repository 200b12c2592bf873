import { expect, test } from 'vitest'
import { canHavePasskeys, chatAppOf, isOwnPath, sharedLink } from '../src/index.ts'

test('a shared link keeps its query and its secret, and leaves LINE’s browser', () => {
  const link = 'https://play.example.org/sign-in?next=%2Fgames&openExternalBrowser=1#secret'
  expect(sharedLink('https://play.example.org/', '/sign-in?next=%2Fgames#secret')).toBe(link)
  expect(sharedLink(link, link.replace('https://play.example.org', ''))).toBe(link)
})

test('a sign-in ends on no other site', () => {
  expect(isOwnPath('/groups/1?invite=2')).toBe(true)
  const foreign = ['https://example.org', '//example.org', '/\\example.org', '/\t/example.org', '']
  expect(foreign.filter(isOwnPath)).toEqual([])
})

test('passkeys need a domain under HTTPS, or localhost', () => {
  const able = ['https://play.example.org', 'https://1.example.org:8443', 'http://localhost:3000']
  const unable = [
    'http://play.example.org',
    'http://127.0.0.1',
    'https://10.0.0.2',
    'https://[::1]',
  ]
  expect([...able, ...unable].filter(canHavePasskeys)).toEqual(able)
})

test.each([
  ['Mobile/15E148 Safari Line/14.9.0', 'LINE'],
  ['Mobile/15E148 MicroMessenger/8.0.49', 'WeChat'],
  ['Mobile/15E148 Instagram 334.0.4', 'Instagram'],
  ['Chrome/125.0 Mobile Safari/537.36 [FB_IAB/FB4A;FBAV/466.0]', 'Facebook'],
  ['Version/18.0 Mobile/15E148 Safari/604.1', undefined],
])('the chat app of %s is %s', (userAgent, app) => expect(chatAppOf(userAgent)).toBe(app))
