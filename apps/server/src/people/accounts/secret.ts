import { hash, randomBytes } from 'node:crypto'

export function makeSecret(): string {
  return randomBytes(32).toString('base64url')
}

/** What is stored of a secret. It is too long to be guessed, so a plain hash will do. */
export function hashOf(secret: string): string {
  return hash('sha256', secret, 'base64url')
}
