import { translatorBy, wordsBy, type Area, type Language, type TextTree } from '@nobunaga/words'
import { loadTexts } from '@nobunaga/words/load'
import { readonly, ref, shallowReactive } from 'vue'
import { COMMON_AREAS } from './areas.ts'

const wanted = new Set(COMMON_AREAS)
/** Reactive, so that a text that was blank for want of its area is made again. */
const loaded = shallowReactive(new Map<`${Language}/${Area}`, TextTree>())
const shown = ref<Language>('en')
let chosen: Language | undefined

/** The language on screen, for `Intl`. */
export const language = readonly(shown)

/** Translates a key, `area.name`. It is reactive, in components and outside them. */
export const t = translatorBy((area) => {
  const texts = loaded.get(`${shown.value}/${area}`)
  // The text is blank until it comes. Any error on the console fails a browser test.
  if (!wanted.has(area)) console.error(`Name the area "${area}" in meta.areas or in lazyPart.`)
  if (!texts) loadAreas([area]).catch(console.error)
  return texts
})

/** Always in the language on screen. */
export const words = wordsBy(t, () => shown.value)
export const { listOf } = words

export async function loadAreas(areas: readonly Area[]): Promise<void> {
  for (const area of areas) wanted.add(area)
  if (chosen) await load(chosen)
}

/** Changes the language once its texts have come, so that no page is blank. */
export async function setLanguage(next: Language): Promise<void> {
  chosen = next
  await load(next)
  if (chosen === next) shown.value = next
}

async function load(language: Language): Promise<void> {
  const missing = [...wanted].filter((area) => !loaded.has(`${language}/${area}`))
  await Promise.all(
    missing.map(async (area) => loaded.set(`${language}/${area}`, await loadTexts(language, area))),
  )
}
