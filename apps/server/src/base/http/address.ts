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
    return isLoopback(this.url)
  }

  /** Whether a cookie for a page at `origin` is for HTTPS alone. WebKit drops those on loopback. */
  wantsHttps(origin = ''): boolean {
    const local = origin.startsWith('http:') && URL.canParse(origin) && isLoopback(origin)
    return this.url.startsWith('https:') && !local
  }
}

function isLoopback(url: string): boolean {
  return /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(new URL(url).hostname)
}

/** Likeliest first. Container bridges mostly use 172, and 169.254 is a cable that leads nowhere. */
const HOME_NETWORKS = [/^192\.168\./, /^10\./, /^(?!169\.254\.)/]

function networkAddress(): string {
  const addresses = Object.values(networkInterfaces())
    .flatMap((infos) => infos ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
  return (
    HOME_NETWORKS.flatMap((network) => addresses.filter((one) => network.test(one)))[0] ??
    '127.0.0.1'
  )
}
