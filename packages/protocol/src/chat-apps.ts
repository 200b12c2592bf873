/** Apps that open links in a browser of their own, with its own cookies, and their signs. */
const CHAT_APPS = [
  ['LINE', /\bLine\//],
  ['WeChat', /MicroMessenger/],
  ['Instagram', /Instagram/],
  ['Facebook', /FBA[NV]|FB_IAB/],
] as const

export type ChatApp = (typeof CHAT_APPS)[number][0]

export function chatAppOf(userAgent: string): ChatApp | undefined {
  return CHAT_APPS.find(([, sign]) => sign.test(userAgent))?.[0]
}
