import { guessFormat } from '@nobunaga/protocol'
import { describe, expect, test } from 'vitest'
import { webhookPost } from '../../src/notices/channels/webhook.ts'
import { clearanceOf, isPublicAddress } from '../../src/notices/outbound/guard.ts'
import { timeOf } from '../../src/notices/time-left.ts'

// Nothing here opens a connection.
describe('the guard', () => {
  test.each([
    ...['0.0.0.0', '127.0.0.1', '10.1.2.3', '172.16.0.1', '192.168.1.1', '169.254.0.1'],
    ...['100.64.0.1', '198.18.0.1', '224.0.0.1', '255.255.255.255', 'no address'],
    ...['::', '::1', 'fe80::1', 'fd00::1', 'fec0::1', 'ff02::1', '2001:db8::1'],
    ...['::ffff:127.0.0.1', '::10.0.0.1', '64:ff9b::a00:1', '2002:a00:1::', '2001::1'],
  ])('%s is not public', (address) => expect(isPublicAddress(address)).toBe(false))

  test.each(['93.184.215.14', '172.32.0.1', '2606:2800:21f::1'])('%s is public', (address) =>
    expect(isPublicAddress(address)).toBe(true),
  )

  test.each([
    ['https://example.org/hook', 'public-only'],
    ['https://93.184.215.14:8443/', 'public-only'],
    ['http://example.org/hook', 'forbidden'],
    ['ftp://bridge.lan:80/', 'forbidden'],
    ['https://2130706433/', 'forbidden'],
    ['https://0x7f.1/', 'forbidden'],
    ['https://127.0.0.1./', 'forbidden'],
    ['https://[::ffff:10.0.0.1]/', 'forbidden'],
    ['http://bridge.lan:80@10.0.0.1/', 'forbidden'],
    ['http://bridge.lan:81/', 'forbidden'],
    ['http://BRIDGE.lan/hook', 'listed'],
    ['http://[::1]:9000/', 'listed'],
  ])('%s is %s', (url, clearance) =>
    expect(clearanceOf(new URL(url), ['bridge.lan:80', '[::1]:9000'])).toBe(clearance),
  )
})

describe('a webhook’s form', () => {
  const site = 'https://play.example.org'
  const message = { kind: 'turn', game: 'g', title: 'Your turn', path: '/games/g' } as const
  const bodyFor = (url: string, line = '@everyone <!here> *&* [x](y)') =>
    JSON.parse(
      webhookPost({ address: url, format: null }, { ...message, lines: [line] }, site)
        .body as string,
    )

  test('is Discord’s where it leads there, with no markup and no mention', () => {
    const url = 'https://discord.com/api/webhooks/1/x'
    expect(bodyFor(url)).toEqual({
      content: `Your turn\n\\@everyone \\<!here\\> \\*&\\* \\[x\\](y)\n<${site}/games/g>`,
      allowed_mentions: { parse: [] },
    })
    expect(bodyFor(url, '*'.repeat(3000)).content).toHaveLength(2000)
  })

  test('is Slack’s where it leads there', () => {
    expect(bodyFor('https://hooks.slack.com/services/T/B/x')).toMatchObject({
      text: `Your turn\n@everyone &lt;!here&gt; *&amp;* [x](y)\n${site}/games/g`,
      mrkdwn: false,
    })
  })

  test('is Mattermost’s, with the link in its text, and a name that calls no one', () => {
    expect(bodyFor(`https://chat.example.org/hooks/${'a1'.repeat(13)}`)).toEqual({
      kind: 'turn',
      game: 'g',
      text: `Your turn\n@\u200beveryone &lt;!here&gt; \\*&amp;\\* \\[x\\](y)\n${site}/games/g`,
      url: `${site}/games/g`,
    })
  })

  test('is Google Chat’s, which has only text', () => {
    expect(bodyFor('https://chat.googleapis.com/v1/spaces/A/messages', '<users/all> *x*')).toEqual({
      text: `Your turn\n＜users/all＞ ＊x＊\n${site}/games/g`,
    })
  })

  test('is a card for Teams, beside our own fields', () => {
    const body = bodyFor('https://a.westus.logic.azure.com/workflows/1', '[x](y)')
    const runs = ['Your turn', '[x](y)'].map((text) => ({ inlines: [{ type: 'TextRun', text }] }))
    const content = { type: 'AdaptiveCard', body: runs, actions: [{ url: `${site}/games/g` }] }
    expect(body).toMatchObject({ kind: 'turn', type: 'message', attachments: [{ content }] })
  })

  test('is plain text for ntfy, short enough not to become an attachment', () => {
    const long = { ...message, title: '輪到你了', lines: ['森'.repeat(1400), 'Take a card.'] }
    const { url, body } = webhookPost(
      { address: 'https://ntfy.sh/t?auth=x', format: null },
      long,
      site,
    )
    expect(body).toBe(`Take a card.\n${site}/games/g`)
    expect(Object.fromEntries(new URL(url).searchParams)).toEqual({
      auth: 'x',
      title: '輪到你了',
      click: `${site}/games/g`,
    })
  })

  test.each([
    ['https://discord.com/api/webhooks/1/x/slack', 'slack'],
    ['https://ntfy.example.org/games', 'ntfy'],
    ['https://ntfy.sh/games?tpl=yes&m={{.text}}', 'json'],
    ['https://a.b.environment.api.powerplatform.com/x', 'teams'],
    ['https://example.org/hooks/nobunaga', 'json'],
    ['https://', 'json'],
  ])('at %s is guessed to be %s', (address, format) => expect(guessFormat(address)).toBe(format))

  test('is our own anywhere else', () => {
    const body = bodyFor('https://discord.com.example.org/api/webhooks/1/x')
    expect(Object.keys(body)).toEqual(['kind', 'game', 'text', 'url'])
  })
})

test.each([
  ['en', '24 hours'],
  ['ja', '24時間'],
  ['zh-Hant', '24 小時'],
] as const)('a day less a minute is, in %s, %s', (language, text) =>
  expect(timeOf(language, 86_340_000)).toBe(text),
)
