import type { Notice } from '@nobunaga/protocol'
import type { Message } from '../message.ts'
import type { Post } from '../outbound/post.ts'

const DISCORD = /^((ptb|canary)\.)?discord(app)?\.com$/
const SLACK = /^hooks\.slack(-gov)?\.com$/
const DISCORD_LENGTH = 2000

/** A webhook's request. Its link is the plain address of a page, and never signs anyone in. */
export function webhookPost(address: string, message: Message, site: string): Post {
  const { kind, game, title, lines, path } = message
  const notice = { kind, game, text: [title, ...lines].join('\n'), url: site + path }
  const body = JSON.stringify(formFor(new URL(address), notice))
  return { url: address, headers: { 'content-type': 'application/json' }, body }
}

function formFor({ hostname }: URL, notice: Notice): object {
  if (SLACK.test(hostname)) return slackForm(notice)
  return DISCORD.test(hostname) ? discordForm(notice) : notice
}

function discordForm({ text, url }: Notice): object {
  const escaped = text.replace(/[\\*_~`|<>#@[\]]|^-|:(?=\S)/gm, '\\$&')
  const room = DISCORD_LENGTH - url.length - 3
  // Angle brackets keep the link from unfurling into a second copy of the text.
  const content = `${escaped.slice(0, room).toWellFormed()}\n<${url}>`
  return { content, allowed_mentions: { parse: [] } }
}

/** Slack has no escape for its markup, so that is turned off. */
function slackForm({ text, url }: Notice): object {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
  return { text: `${escaped}\n${url}`, mrkdwn: false, unfurl_links: false }
}
