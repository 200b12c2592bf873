import { isIPv6 } from 'node:net'
import { networkInterfaces } from 'node:os'
import type { Settings } from '../settings.ts'

/** Where people reach this server. */
export class Address {
  /** A server on port 0 sets this once it listens. */
  port: number

  constructor(private readonly settings: Settings) {
    this.port = settings.PORT
  }

  get listening(): string {
    const { HOST } = this.settings
    const host = HOST === '0.0.0.0' || HOST === '::' ? networkAddress() : HOST
    return `http://${isIPv6(host) ? `[${host}]` : host}:${this.port}`
  }

  /** The base of links, without a closing slash. */
  get url(): string {
    return this.settings.PUBLIC_URL ?? this.listening
  }

  get localOnly(): boolean {
    return /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(new URL(this.url).hostname)
  }
}

/** Home networks mostly use 192.168, where container bridges and VPNs mostly do not. */
function networkAddress(): string {
  const addresses = Object.values(networkInterfaces())
    .flatMap((infos) => infos ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
  return addresses.find((address) => address.startsWith('192.168.')) ?? addresses[0] ?? '127.0.0.1'
}
