import { randomInt } from 'node:crypto'

/** Crockford's base 32, which has no two signs that look alike. */
const SIGNS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
/** 60 bits, so that guessing is hopeless without any count of attempts for servers to share. */
const LENGTH = 12

export function makeCode(): string {
  return randomSigns(SIGNS, LENGTH).replace(/.{4}(?!$)/g, '$&-')
}

export function randomSigns(signs: string, length: number): string {
  return Array.from({ length }, () => signs[randomInt(signs.length)]).join('')
}

/** A code as people type it: in any case or width, with or without breaks, and O for 0. */
export function plainCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Dash}ー]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1')
}

export function isCode(typed: string): boolean {
  return plainCode(typed).length === LENGTH
}
