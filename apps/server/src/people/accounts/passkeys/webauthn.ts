import { Refusal, type NewPasskey, type PasskeyProof, type User } from '@nobunaga/protocol'
import {
  generateAuthenticationOptions,
  generateRegistrationOptions,
  verifyAuthenticationResponse,
  verifyRegistrationResponse,
} from '@simplewebauthn/server'
import { decodeAttestationObject, decodeClientDataJSON } from '@simplewebauthn/server/helpers'
import { CHALLENGE_MS } from './challenges.ts'

/** The public half of a passkey, as it is stored. */
export interface Credential {
  readonly credential_id: string
  readonly public_key: string
  readonly counter: number
}

interface Options {
  readonly challenge: string
}

/** What a browser's answer has proved, provided that its challenge is still unspent. */
type Proved<Facts> = Facts & { readonly challenge: string }

const bytesOf = (text: string): Uint8Array<ArrayBuffer> =>
  new Uint8Array(Buffer.from(text, 'base64url'))

/** `held` are the account's credentials, of which a device is not to make a second. */
export function optionsToMake(site: URL, user: User, held: readonly string[]): Promise<Options> {
  return generateRegistrationOptions({
    rpName: 'Nobunaga',
    rpID: site.hostname,
    userID: new TextEncoder().encode(user.id),
    userName: user.name,
    userDisplayName: user.name,
    timeout: CHALLENGE_MS,
    excludeCredentials: held.map((id) => ({ id })),
    authenticatorSelection: { residentKey: 'required', userVerification: 'preferred' },
  })
}

/** They name no credential, so the device offers those that it has, and no name is typed. */
export function optionsToSignIn(site: URL): Promise<Options> {
  return generateAuthenticationOptions({ rpID: site.hostname, timeout: CHALLENGE_MS })
}

export function checkMade(site: URL, made: NewPasskey): Promise<Proved<Credential>> {
  return refusing(async () => {
    refuseCertificates(made)
    const expected = expectations(site, made)
    const { registrationInfo } = await verifyRegistrationResponse(expected)
    if (registrationInfo?.credential.id !== made.id) throw new Error('Its id or signature is wrong')
    const { publicKey, counter } = registrationInfo.credential
    const public_key = Buffer.from(publicKey).toString('base64url')
    return { credential_id: made.id, public_key, counter, challenge: expected.expectedChallenge }
  })
}

export function checkProof(
  site: URL,
  proof: PasskeyProof,
  { credential_id: id, public_key, counter }: Credential,
): Promise<Proved<{ counter: number }>> {
  return refusing(async () => {
    const expected = expectations(site, proof)
    const { verified, authenticationInfo } = await verifyAuthenticationResponse({
      ...expected,
      credential: { id, publicKey: bytesOf(public_key), counter },
    })
    if (!verified) throw new Error('Its signature is wrong')
    return { counter: authenticationInfo.newCounter, challenge: expected.expectedChallenge }
  })
}

interface Expectations<Answer> {
  response: Answer & { rawId: string; type: 'public-key'; clientExtensionResults: object }
  expectedChallenge: string
  expectedOrigin: string
  expectedRPID: string
  requireUserVerification: boolean
}

function expectations<Answer extends NewPasskey | PasskeyProof>(
  site: URL,
  answer: Answer,
): Expectations<Answer> {
  return {
    response: { ...answer, rawId: answer.id, type: 'public-key', clientExtensionResults: {} },
    expectedChallenge: decodeClientDataJSON(answer.response.clientDataJSON).challenge,
    expectedOrigin: site.origin,
    expectedRPID: site.hostname,
    // A computer without a fingerprint reader would otherwise be left with no passkey at all.
    requireUserVerification: false,
  }
}

/** None is asked for. To check one, the library would fetch the addresses that it names. */
function refuseCertificates({ response }: NewPasskey): void {
  const attestation = decodeAttestationObject(bytesOf(response.attestationObject))
  const isPlain = ['none', 'packed'].includes(attestation.get('fmt'))
  if (!isPlain || attestation.get('attStmt').get('x5c'))
    throw new Error('It must come without certificates')
}

async function refusing<T>(check: () => Promise<T>): Promise<T> {
  try {
    return await check()
  } catch (error) {
    throw new Refusal('bad-passkey', `The passkey was not accepted. ${(error as Error).message}`)
  }
}
