import { z } from 'zod'
import { Instant, Name, visibleText } from './text.ts'
import { User } from './users.ts'

export const LinkSecret = z.object({
  secret: visibleText(200).describe('What follows `#` in a sign-in link, or a short code'),
})

export const LinkOwner = z.object({ user: User })

export const CarryLink = z.object({
  url: z.string(),
  code: z.string().describe('Spending either the link or the code spends both'),
  expiresAt: Instant,
})
export type CarryLink = z.infer<typeof CarryLink>

export const Recovery = z.object({ createdAt: Instant.nullable() })
export type Recovery = z.infer<typeof Recovery>

export const RecoveryLink = Recovery.extend({ url: z.string().describe('Shown only this once') })

export const Scope = z
  .enum(['play', 'account'])
  .describe('`play` can play and chat. `account` can do all that its owner can')
export type Scope = z.infer<typeof Scope>

export const SignIn = z.object({
  id: z.string(),
  kind: z.enum(['browser', 'token']),
  scope: Scope,
  label: z.string().nullable().describe('A browser and its system, or a token’s name'),
  createdAt: Instant,
  usedAt: Instant.nullable().describe('To within an hour'),
  current: z.boolean().describe('This request came by it'),
})
export type SignIn = z.infer<typeof SignIn>

export const SignInList = z.object({ signIns: z.array(SignIn) })
export type SignInList = z.infer<typeof SignInList>

export const NewToken = z.object({ name: Name, scope: Scope.default('play') })

export const Token = z.object({ token: z.string().describe('Shown only this once') })
export type Token = z.infer<typeof Token>
