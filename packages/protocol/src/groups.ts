import { z } from 'zod'
import { Channel } from './notices.ts'
import { Instant, Name, Page, storableText } from './text.ts'
import { Rating } from './ratings.ts'
import { User } from './users.ts'

export const NewGroup = z.object({ name: Name })

export const GroupInvite = z.object({ invite: storableText(200).optional() })

export const Role = z.enum(['admin', 'member'])
export type Role = z.infer<typeof Role>

export const NewRole = z.object({ role: Role })

export const Member = User.extend({
  name: z.string().describe('With a number, if it reads like an earlier member’s'),
  role: Role,
  joinedAt: Instant,
  awayUntil: Instant.optional().describe('While they are on holiday'),
})
export type Member = z.infer<typeof Member>

export const RatedMember = Member.extend(Rating.shape)
export type RatedMember = z.infer<typeof RatedMember>

export const Group = z.object({
  id: z.string(),
  name: z.string(),
  invite: z.string().optional().describe('Whoever has it can join. Only for the scope `account`'),
  members: z.array(RatedMember).describe('In the order in which they joined'),
})
export type Group = z.infer<typeof Group>

export const GroupPreview = z.object({
  id: z.string(),
  name: z.string(),
  size: z.int().describe('The number of members'),
})
export type GroupPreview = z.infer<typeof GroupPreview>

export const MyGroups = z.object({ groups: z.array(GroupPreview).describe('Newest first') })
export type MyGroups = z.infer<typeof MyGroups>

export const GroupGamesQuery = Page.extend({
  status: z
    .enum(['under-way', 'finished'])
    .default('under-way')
    .describe('`under-way` is open or playing'),
})
export type GroupGamesQuery = z.infer<typeof GroupGamesQuery>

export const GroupWebhook = z.object({ webhook: Channel.nullable() })

export const GroupBest = z.object({
  best: z
    .object({ headStart: z.int(), game: z.string().describe('The first game to beat it') })
    .nullable(),
})
