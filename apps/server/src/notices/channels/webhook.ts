import { guessFormat, type Notice, type WebhookFormat } from '@nobunaga/protocol'
import { shortened, type ComposedNotice } from '../message.ts'
import type { Post } from '../outbound/post.ts'
import type { HttpAnswer, Meaning } from '../outbound/undelivered.ts'

const DISCORD_LENGTH = 2000
/** Discord's code for a post to a forum channel that names no thread. */
const NO_THREAD = /"code": ?220001\b/
/** ntfy turns a longer message into an attachment. */
const NTFY_BYTES = 4000

interface Webhook {
  readonly address: string
  readonly format: WebhookFormat | null
}

export function formatOf({ address, format }: Webhook): WebhookFormat {
  return format ?? guessFormat(address)
}

/** A webhook's request. Its link is the plain address of a page, and never signs anyone in. */
export function webhookPost(webhook: Webhook, message: ComposedNotice, site: string): Post {
  const { address } = webhook
  const { kind, game, title, lines, path } = message
  const notice = { kind, game, text: [title, ...lines].join('\n'), url: site + path }
  switch (formatOf(webhook)) {
    case 'json':
      return jsonPost(address, notice)
    case 'discord':
      return discordPost(address, notice)
    case 'slack':
      return { ...jsonPost(address, slackForm(notice)), meaningOf: goneAt(404, 410) }
    case 'mattermost':
      return jsonPost(address, { ...notice, text: mattermostText(notice) })
    case 'ntfy':
      return ntfyPost(address, message, notice.url)
    case 'google-chat':
      return jsonPost(address, googleChatForm(notice))
    case 'teams':
      // The same hosts serve flows that read the notice's own fields.
      return jsonPost(address, { ...notice, ...teamsForm(message, notice.url) })
  }
}

function jsonPost(url: string, body: object): Post {
  const headers = { 'content-type': 'application/json' }
  return { url, headers, body: JSON.stringify(body), meaningOf: goneAt(410) }
}

function goneAt(...statuses: number[]): (answer: HttpAnswer) => Meaning | undefined {
  return ({ status }) => (statuses.includes(status) ? 'gone' : undefined)
}

function withQuery(address: string, query: Record<string, string>): string {
  const url = new URL(address)
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value)
  return url.href
}

function discordPost(address: string, { text, url }: Notice): Post {
  const escaped = text.replace(/[\\*_~`|<>#@[\]]|^-|:(?=\S)/gm, '\\$&')
  const room = DISCORD_LENGTH - url.length - 3
  // Angle brackets keep the link from unfurling into a second copy of the text.
  const content = `${escaped.slice(0, room).toWellFormed()}\n<${url}>`
  return {
    // Unless it is asked to wait, Discord answers 204 to a post that it then drops.
    ...jsonPost(withQuery(address, { wait: 'true' }), { content, allowed_mentions: { parse: [] } }),
    // It restricts a sender that goes on posting to a deleted webhook, or with a wrong token.
    meaningOf: (answer) => (NO_THREAD.test(answer.body) ? 'forum' : goneAt(401, 404)(answer)),
  }
}

function withEntities(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
}

/** Slack has no escape for its markup, so that is turned off. */
function slackForm({ text, url }: Notice): object {
  return { text: `${withEntities(text)}\n${url}`, mrkdwn: false, unfurl_links: false }
}

/** Mattermost looks for mentions after it has undone escapes, so an unseen space breaks them. */
function mattermostText({ text, url }: Notice): string {
  const escaped = withEntities(text).replace(/[\\*_~`|#$[\]]|^[-+=]|:(?=\S)/gm, '\\$&')
  return `${escaped.replaceAll('@', '@\u200b')}\n${url}`
}

/** Google Chat refuses other fields, and has no escape: its marks become their full-width twins. */
function googleChatForm({ text, url }: Notice): object {
  const widened = (mark: string): string => String.fromCharCode(mark.charCodeAt(0) + 0xfee0)
  return { text: `${text.replace(/[<>*_~`]/g, widened)}\n${url}` }
}

/** A header cannot hold a name in kanji, so the title goes in the query. */
function ntfyPost(address: string, message: ComposedNotice, click: string): Post {
  return {
    url: withQuery(address, { title: message.title, click }),
    headers: { 'content-type': 'text/plain; charset=utf-8' },
    body: shortened(message.lines, NTFY_BYTES, (lines) => [...lines, click].join('\n')),
    meaningOf: goneAt(410),
  }
}

/** A workflow posts only the cards among `attachments`. A `TextRun` has no markup. */
function teamsForm({ title, lines }: ComposedNotice, url: string): object {
  const runs = [{ text: title, weight: 'Bolder' }, ...lines.map((text) => ({ text }))]
  const content = {
    type: 'AdaptiveCard',
    version: '1.2',
    body: runs.map((run) => ({ type: 'RichTextBlock', inlines: [{ type: 'TextRun', ...run }] })),
    actions: [{ type: 'Action.OpenUrl', title: 'NOBUNAGA', url }],
  }
  const contentType = 'application/vnd.microsoft.card.adaptive'
  return { type: 'message', attachments: [{ contentType, content }] }
}
