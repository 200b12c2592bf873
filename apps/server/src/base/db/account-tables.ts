import type { Move } from '@nobunaga/engine'
import type { CardValues, SignIn } from '@nobunaga/protocol'
import type { ColumnType, Generated } from 'kysely'

/** Made by a player for another device, sent by mail, printed by the host, or kept for recovery. */
export type LinkKind = 'carry' | 'mail' | 'host' | 'recovery'

export interface AccountTables {
  sign_ins: {
    id: string
    user_id: string
    token_hash: string
    created_at: Date
    kind: SignIn['kind']
    scope: SignIn['scope']
    label: string | null
    used_at: Date | null
  }

  sign_in_links: {
    secret_hash: string
    code_hash: string | null
    user_id: string
    kind: LinkKind
    created_at: Date
    expires_at: Date | null
  }

  passkeys: {
    id: string
    user_id: string
    credential_id: string
    public_key: string
    /** Of its signatures. One of the databases gives it as text. */
    counter: ColumnType<number | string, number, number>
    domain: string
    label: string | null
    created_at: Date
    used_at: Date | null
  }

  /** `hash` covers the challenge, and whom it was given to. */
  passkey_challenges: { hash: string; expires_at: Date }

  passkey_offers: { user_id: string; at: Date }

  card_values: CardValues & { user_id: string }

  /** When an account was last seen, by any sign-in. It outlasts the sign-in. */
  sightings: { user_id: string; at: Date }

  /** `user_id` asks for a key to the seat of `holder_id`. The approvals are events of the game. */
  claims: {
    id: string
    game_id: string
    user_id: string
    holder_id: string
    declined: boolean
    created_at: Date
  }

  /** A chat has the id of its game or its group. */
  chats: { chat_id: string; last_number: number }

  chat_messages: {
    chat_id: string
    number: number
    user_id: string
    at: Date
    move: number
    /** Other moves than the game's, from there. */
    line: readonly Move[] | null
    text: string
    /** Tells a message that is sent again from a new one. */
    key: string | null
  }

  /** The last message that a player has read. */
  chat_marks: { user_id: string; chat_id: string; number: number }

  notes: {
    user_id: string
    game_id: string
    text: string
    revision: number
    /** What it may hold beyond the usual limit, as the server has added so much to it. */
    extra_length: Generated<number>
  }
}
