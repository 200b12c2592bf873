import { plainCode, randomSigns } from '../../people/accounts/short-code.ts'

/** No two of them look alike, even from across a room. */
const SIGNS = '0123456789ACDEFGHJKMNPQRTVWXY'
const READ_AS: Readonly<Record<string, string>> = { B: '8', S: '5', U: 'V', Z: '2' }
/** 43 bits, said as three threes. */
const LENGTH = 9

export function makeTableCode(): string {
  return readTableCode(randomSigns(SIGNS, LENGTH))
}

/** The code as it is shown, from however it was typed. */
export function readTableCode(typed: string): string {
  return plainCode(typed)
    .replace(/[BSUZ]/g, (sign) => READ_AS[sign] ?? sign)
    .replace(/.{3}(?!$)/g, '$&-')
}
