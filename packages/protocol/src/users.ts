import { z } from 'zod'
import { PORTRAITS } from './cast.ts'
import { Name, storableText } from './text.ts'

export const User = z.object({ id: z.string(), name: z.string() })
export type User = z.infer<typeof User>

export const NewUser = z.object({ name: Name })

export const ChosenPortrait = z.object({ portrait: z.enum(PORTRAITS) })

export const MyPortrait = z.object({
  portrait: z.enum(PORTRAITS).nullable().describe('`null` until one is chosen'),
})

export const WayIn = z.union([
  z.object({ to: z.enum(['game', 'group']), id: storableText(100), invite: storableText(200) }),
  z.object({ code: storableText(100).describe('A table code') }),
])
export type WayIn = z.infer<typeof WayIn>

export const SignUp = NewUser.extend({
  invitation: WayIn.optional().describe(
    'A link’s parts, or a code. Needed where sign-up is by invitation',
  ),
})

export const SignedIn = z.object({ user: User, token: z.string() })
export type SignedIn = z.infer<typeof SignedIn>

export const Me = z.object({ user: User.nullable().describe('`null` when not signed in') })
export type Me = z.infer<typeof Me>
