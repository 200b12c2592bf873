import type { Area } from './keys.ts'
import type { Language } from './languages.ts'
import type { TextTree } from './translator.ts'

/** Fetches one area of one language, of which a bundler makes a file of its own. */
export async function loadTexts(language: Language, area: Area): Promise<TextTree> {
  const file = (await import(`./texts/${language}/${area}.ts`)) as { default: TextTree }
  return file.default
}
