import type { Role } from '@nobunaga/protocol'

export interface GroupTables {
  /** Once its last member has left, a group has an empty name and no invite. */
  groups: { id: string; name: string; invite: string | null; created_at: Date }

  /** The row of someone who has left stays, with `left_at`. */
  group_members: {
    group_id: string
    user_id: string
    role: Role
    joined_at: Date
    left_at: Date | null
    /** Removed by an admin or banned, and not back since. */
    barred: boolean
    /** What they were called when they went, which is what the group goes on calling them. */
    last_name: string | null
  }

  /** It goes once the player is a member. One that was declined stays, so that it is not made again. */
  join_requests: { group_id: string; user_id: string; at: Date; declined: boolean }
}
