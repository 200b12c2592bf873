/** The forms of a webhook's request. `json` is the `Notice` itself. */
export const WEBHOOK_FORMATS = [
  'json',
  'discord',
  'slack',
  'mattermost',
  'ntfy',
  'google-chat',
  'teams',
] as const
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number]

const DISCORD = /^((ptb|canary)\.)?discord(app)?\.com$/
const TEAMS = /\.(logic\.azure|api\.powerplatform|webhook\.office)\.com$/

/** What an address seems to lead to. A service on a host of its own can look like anything. */
export function guessFormat(address: string): WebhookFormat {
  const url = parsed(address)
  if (!url) return 'json'
  const { hostname, pathname, searchParams } = url
  if (DISCORD.test(hostname)) return pathname.endsWith('/slack') ? 'slack' : 'discord'
  if (/^hooks\.slack(-gov)?\.com$/.test(hostname)) return 'slack'
  if (hostname === 'chat.googleapis.com') return 'google-chat'
  if (TEAMS.test(hostname)) return 'teams'
  if (/\/hooks\/[a-z\d]{26}$/.test(pathname)) return 'mattermost'
  // With a template, ntfy picks its words from the JSON.
  const templated = searchParams.has('tpl') || searchParams.has('template')
  return hostname.startsWith('ntfy.') && !templated ? 'ntfy' : 'json'
}

/** The app runs this too, and Safari 16 has no way to ask first. */
function parsed(address: string): URL | null {
  try {
    return new URL(address)
  } catch {
    return null
  }
}
