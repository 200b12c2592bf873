import { z } from 'zod'
import { isOwnPath } from './links.ts'
import { LIMITS } from './limits.ts'
import { Instant, storableText } from './text.ts'
import { WEBHOOK_FORMATS } from './webhooks.ts'

export const NoticeLanguage = z.enum(['en', 'zh-Hant', 'ja'])
export type NoticeLanguage = z.infer<typeof NoticeLanguage>
const language = NoticeLanguage.default('en').describe('The language of the notices')

export type PlayKind = 'turn' | 'start' | 'deadline' | 'result' | 'cancelled'
export type SeatKind = 'stand-in' | 'cancel-request' | 'removed' | 'key' | 'declined'
export type SeasonKind = 'season' | 'champion'
export type JoinKind = 'join-request' | 'join-answer'
type OtherKind = 'claim' | 'invitation' | 'public' | 'report' | 'test'

/** What a webhook is sent. */
export interface Notice {
  readonly kind: PlayKind | SeatKind | SeasonKind | JoinKind | OtherKind
  /** `null` in news that is of no one game, and in the test of a player's or a group's channel. */
  readonly game: string | null
  readonly text: string
  readonly url: string
}

/** What a browser is pushed. */
export interface PushedNotice extends Notice {
  readonly title: string
}

export const FailureCause = z.enum([
  'forbidden-address',
  'unreachable',
  'timeout',
  'redirect',
  'rejected',
  'certificate',
  'tls',
  'no-greeting',
  'gone',
  'forum',
])
export type FailureCause = z.infer<typeof FailureCause>

export const Channel = z.object({
  id: z.string(),
  kind: z.enum(['email', 'push', 'webhook']),
  address: z.string().describe('Of a table’s or a group’s webhook, only the host'),
  state: z.enum(['on', 'off', 'unconfirmed']),
  language: NoticeLanguage,
  format: z.enum(WEBHOOK_FORMATS).optional().describe('Of a webhook'),
  failing: z.boolean().describe('The latest try failed'),
  lastFailure: z
    .object({
      at: Instant,
      cause: FailureCause,
      detail: z.string().describe('The receiver’s status, or the network’s error code'),
      reply: z.string().optional().describe('A mail relay’s own words'),
    })
    .nullable(),
})
export type Channel = z.infer<typeof Channel>

const OwnPush = z.object({ endpoint: z.string(), ended: z.boolean(), language: NoticeLanguage })
export type OwnPush = z.infer<typeof OwnPush>

export const MyNotices = z.object({
  channels: z.array(Channel),
  ask: z.boolean().describe('The app should ask how to reach this player'),
  askAgain: z
    .enum(['moved', 'ended'])
    .optional()
    .describe('Why it asks someone who had push: the site has a new address, or push has ended'),
  ownPush: OwnPush.optional().describe('The latest of `ownPushes`'),
  ownPushes: z
    .array(OwnPush)
    .describe('The subscriptions of this sign-in. Each browser that has it keeps its own alive'),
  pushKey: z.string().describe('The `applicationServerKey` to subscribe with'),
})
export type MyNotices = z.infer<typeof MyNotices>

export const NoticeChoices = z.object({
  language: NoticeLanguage.optional().describe('For all of one’s own channels'),
  asked: z.literal(true).optional().describe('Do not ask again'),
  mail: z.boolean().optional().describe('Whether the confirmed address gets notices'),
})

export const TableNotices = z.object({
  unreachable: z.array(z.int()).describe('Seats of people who have no channel that works'),
  webhook: Channel.nullable(),
  groupWebhook: z.literal(true).optional().describe('The table’s group has one that works'),
})
export type TableNotices = z.infer<typeof TableNotices>

const WebAddress = storableText(LIMITS.urlLength).refine(
  (text) => /^https?:\/\/\S+$/i.test(text) && URL.canParse(text),
  'must be an address such as https://example.org/hook',
)

export const NewWebhook = z.object({
  url: WebAddress,
  language,
  format: z.enum(WEBHOOK_FORMATS).optional().describe('By default, guessed from the address'),
})

const base64url = (length: number): z.ZodString =>
  z.string().regex(new RegExp(`^[\\w-]{${length}}={0,2}$`), `must be ${length} base64url digits`)

/** A browser's `PushSubscription`, as JSON. */
export const NewPush = z.object({
  endpoint: WebAddress,
  keys: z.object({ p256dh: base64url(87), auth: base64url(22) }),
  replaces: WebAddress.optional().describe('The endpoint that this one renews'),
  language,
})

export const NewEmail = z.object({
  email: z
    .email({ pattern: z.regexes.html5Email, error: 'must be an e-mail address' })
    .max(254)
    .toLowerCase(),
  language,
})

export const SignInMail = NewEmail.pick({ email: true }).extend({
  next: storableText(LIMITS.urlLength)
    .refine(isOwnPath, 'must be a path of this site')
    .optional()
    .describe('The page at which the sign-in ends'),
})

export const MailToken = z.object({ token: storableText(100) })

export const MailOwner = z.object({
  name: z.string(),
  email: z.string(),
  state: Channel.shape.state,
})
export type MailOwner = z.infer<typeof MailOwner>
