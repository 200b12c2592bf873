import { z } from 'zod'
import { SeatSchema } from './game.ts'
import { Join } from './table.ts'
import { Instant } from './text.ts'

export const NewClaim = Join.extend({ seat: SeatSchema })

/**
 * Taken back by its maker, declined by a player or, once given, revoked by one, ended by the
 * holder's visit, or by another key.
 */
export const KeyEnd = z.enum(['withdrawn', 'declined', 'revoked', 'returned', 'replaced'])
export type KeyEnd = z.infer<typeof KeyEnd>

export const KeyWait = z
  .enum(['absence', 'holiday', 'silence', 'turn', 'deadline', 'stand-in'])
  .describe(
    'What a key waits for: a day without the holder, a day after their holiday, a day of the table’s waiting, the seat’s turn, a missed deadline, or the end of a loan to the stand-in',
  )
export type KeyWait = z.infer<typeof KeyWait>

export const Claim = z.object({
  id: z.string(),
  game: z.string(),
  seat: SeatSchema,
  user: z.string().describe('The id of the account that asks'),
  name: z.string().describe('Its name'),
  check: z.string().describe('Four digits that both sides see, to tell one claim from another'),
  yours: z.boolean(),
  declined: z.boolean().describe('It is over, and gives no key any more'),
  approvals: z.int(),
  needs: z.int().describe('How many approvals give the key'),
  approved: z.boolean().describe('The viewer is among those who have approved'),
  key: z.enum(['waits', 'works']).optional().describe('The key that the approvals have given'),
  waitsFor: KeyWait.optional(),
  earliest: Instant.optional().describe('A key that waits will not work before this'),
  ended: KeyEnd.optional().describe('Why an approved claim is over'),
  createdAt: Instant,
})
export type Claim = z.infer<typeof Claim>

export const ClaimList = z.object({ claims: z.array(Claim) })
