import type { Channel, NoticeLanguage, WebhookFormat } from '@nobunaga/protocol'

export interface NoticeTables {
  /** A way to reach a player, or with `game_id` a table, or with `group_id` all of a group's tables. */
  channels: {
    id: string
    user_id: string
    game_id: string | null
    group_id: string | null
    sign_in_id: string | null
    kind: Channel['kind']
    address: string
    /** What there may be only one of, such as a player's webhook. A new channel takes it over. */
    place: string
    /** A webhook or a subscription is `off` once its service has said that it is gone. */
    state: Channel['state']
    language: NoticeLanguage
    /** A subscription's keys, and the address that the server had when it was made. */
    push: { p256dh: string; auth: string; site: string } | null
    /** Of a webhook, where its player chose one. */
    format: WebhookFormat | null
    /** Of the links that were mailed to confirm an address, newest first. */
    confirm_hashes: string[] | null
    unsubscribe_token: string | null
    created_at: Date
    failing: boolean
    last_failure: Channel['lastFailure']
  }

  /** How far each seat has been told. */
  notice_stages: {
    game_id: string
    seat_stages: Partial<Record<number, number>> | null
  }

  /** Who has been asked how to reach them, and at which address of the server. */
  notice_prompts: { user_id: string; site: string; had_push: boolean }

  /** When a receiver's share of a quota is whole again. The key is a hash, and names no one. */
  notice_quotas: { key: string; full_at: Date }

  push_keys: { name: string; public_key: string; private_key: string }
}
