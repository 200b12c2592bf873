import { z } from 'zod'
import { storableText } from './text.ts'

export const TypedCode = z.object({
  code: storableText(100).describe('In any case or width, with or without breaks'),
})

export const TableCode = z.object({
  code: z.string().describe('As it is to be shown'),
  game: z.string(),
  expiresAt: z.iso.datetime(),
})
export type TableCode = z.infer<typeof TableCode>
