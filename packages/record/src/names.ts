import { Name } from '@nobunaga/protocol'

const NUMBER = / \(\d\)$/

function isName(text: string): boolean {
  return [text, text.replace(NUMBER, '')].some((name) => Name.safeParse(name).success)
}

/**
 * A table numbers equal names, which may take one past the limit. It keeps one such number, as an
 * import would number them in another order, and two players would swap names.
 */
export function readName(text: string): string | undefined {
  return [text, text.replace(NUMBER, '')].find(isName)
}
