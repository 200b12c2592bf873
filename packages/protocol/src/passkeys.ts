import { z } from 'zod'
import { Instant, storableText } from './text.ts'

export const Passkey = z.object({
  id: z.string(),
  label: z.string().nullable().describe('The browser and system that made it'),
  domain: z.string().describe('It works at no other'),
  createdAt: Instant,
  usedAt: Instant.nullable(),
})
export type Passkey = z.infer<typeof Passkey>

export const PasskeyList = z.object({
  passkeys: z.array(Passkey).describe('Oldest first'),
  offer: z.boolean().describe('The account has no way back, and has not been offered a passkey'),
})

export const PasskeyOptions = z
  .looseObject({ challenge: z.string() })
  .describe('WebAuthn’s options, as JSON. The challenge works once')

const Bytes = storableText(16_000).describe('Base64url')
const CredentialId = storableText(1400)

export const NewPasskey = z
  .object({
    id: CredentialId,
    response: z.object({ clientDataJSON: Bytes, attestationObject: Bytes }),
  })
  .describe('The credential that the browser has made, as JSON')
export type NewPasskey = z.infer<typeof NewPasskey>

export const PasskeyProof = z
  .object({
    id: CredentialId,
    response: z.object({ clientDataJSON: Bytes, authenticatorData: Bytes, signature: Bytes }),
  })
  .describe('The credential that the browser has signed with, as JSON')
export type PasskeyProof = z.infer<typeof PasskeyProof>
