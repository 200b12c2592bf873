import { chatAppOf } from '@nobunaga/protocol'

type Signs = readonly (readonly [name: string, sign: RegExp])[]

// Most browsers also name the ones that they grew out of, so the order matters.
const BROWSERS: Signs = [
  ['Edge', /\bEdg/],
  ['Opera', /OPR\//],
  ['Samsung Internet', /SamsungBrowser/],
  ['Firefox', /Firefox|FxiOS/],
  ['Chrome', /Chrome|CriOS/],
  ['Safari', /Safari/],
]
const SYSTEMS: Signs = [
  ['iPhone', /iPhone/],
  ['iPad', /iPad/],
  ['Android', /Android/],
  ['Windows', /Windows/],
  ['ChromeOS', /CrOS/],
  ['Mac', /Macintosh/],
  ['Linux', /Linux/],
]

/** Enough for a player to tell their sign-ins apart, such as "Safari · iPhone", and no more. */
export function deviceOf(userAgent = ''): string | null {
  const nameIn = (signs: Signs): string | undefined =>
    signs.find(([, sign]) => sign.test(userAgent))?.[0]
  const names = [chatAppOf(userAgent) ?? nameIn(BROWSERS), nameIn(SYSTEMS)].filter(Boolean)
  return names.join(' · ') || null
}
