import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto'
import { isoCBOR } from '@simplewebauthn/server/helpers'
import { ok, type Client } from './client.ts'

const sha256 = (data: string | Buffer) => createHash('sha256').update(data).digest()
const text = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64url')

const PRESENT = 0x01
const WITH_KEY = 0x40

/** The server that a client talks to, by the one name under which it has passkeys without HTTPS. */
export const onLocalhost = (url: string) => url.replace('127.0.0.1', 'localhost')

/** A browser at `origin`, with one passkey. */
export class Authenticator {
  readonly id = text(randomBytes(16))
  private readonly keys = generateKeyPairSync('ec', { namedCurve: 'P-256' })
  /** It stays 0 in a passkey that is shared between devices. */
  counter = 0

  constructor(readonly origin: string) {}

  post(client: Client, path: string, body?: unknown, headers = {}) {
    const from = this.origin.startsWith('https:') ? client : client.at(this.origin)
    return from.request('POST', path, body, { origin: this.origin, ...headers })
  }

  /** The body that adds it to the client's account. */
  async made(client: Client, fmt = 'none', statement = new Map()) {
    const { challenge } = await ok(this.post(client, '/me/passkeys/options'))
    const { x, y } = this.keys.publicKey.export({ format: 'jwk' })
    const key = new Map<number, any>([
      [1, 2],
      [3, -7],
      [-1, 1],
      [-2, new Uint8Array(Buffer.from(x!, 'base64url'))],
      [-3, new Uint8Array(Buffer.from(y!, 'base64url'))],
    ])
    const id = Buffer.from(this.id, 'base64url')
    const model = Buffer.alloc(16)
    const parts = [this.data(WITH_KEY), model, Buffer.from([0, id.length]), id, isoCBOR.encode(key)]
    const attestation = new Map<string, any>([
      ['fmt', fmt],
      ['attStmt', statement],
      ['authData', new Uint8Array(Buffer.concat(parts))],
    ])
    const response = {
      clientDataJSON: text(this.clientData('create', challenge)),
      attestationObject: text(isoCBOR.encode(attestation)),
    }
    return { id: this.id, response }
  }

  /** The body that signs in with it. `seenAt` is the page that the browser names. */
  async proof(client: Client, seenAt = this.origin) {
    const { challenge } = await ok(this.post(client, '/sign-ins/passkey/options'))
    const clientData = this.clientData('get', challenge, seenAt)
    const data = this.data()
    const signature = sign(
      'sha256',
      Buffer.concat([data, sha256(clientData)]),
      this.keys.privateKey,
    )
    const response = {
      clientDataJSON: text(clientData),
      authenticatorData: text(data),
      signature: text(signature),
    }
    return { id: this.id, response }
  }

  async addTo(client: Client) {
    return this.post(client, '/me/passkeys', await this.made(client))
  }

  async signIn(client: Client) {
    return this.post(client, '/sign-ins/passkey', await this.proof(client))
  }

  private clientData(type: string, challenge: string, origin = this.origin) {
    return Buffer.from(JSON.stringify({ type: `webauthn.${type}`, challenge, origin }))
  }

  private data(flags = 0) {
    const counter = Buffer.alloc(4)
    counter.writeUInt32BE(this.counter)
    const domain = sha256(new URL(this.origin).hostname)
    return Buffer.concat([domain, Buffer.from([PRESENT | flags]), counter])
  }
}

/** Leaves the account with a passkey, after an offer of one, and a challenge that is unspent. */
export async function givePasskey(client: Client) {
  const device = new Authenticator(onLocalhost(client.url))
  await ok(client.put('/me/passkey-offer'))
  await ok(device.addTo(client))
  await device.proof(client)
}
