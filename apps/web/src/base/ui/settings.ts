import { defineStore } from 'pinia'
import { watch, watchEffect } from 'vue'
import { language, setLanguage } from '../words/i18n.ts'
import { LANGUAGES, preferredLanguage } from '@nobunaga/words'
import { remembered } from './remembered.ts'

export const THEMES = ['system', 'light', 'dark'] as const

/** The choices of this browser. Each is stored only once it is changed. */
export const useSettings = defineStore('settings', () => ({
  language: remembered(
    'language',
    (stored) => LANGUAGES.find((ours) => ours === stored) ?? preferredLanguage(navigator.languages),
  ),
  theme: remembered('theme', (stored) => THEMES.find((theme) => theme === stored) ?? 'system'),
  oneTap: remembered('one-tap', (stored) => stored === true),
  sound: remembered('sound', (stored) => stored !== false, { shared: true }),
}))

/** Keeps the page in the chosen theme and language. Resolves once the first texts have come. */
export function applySettings(): Promise<void> {
  const settings = useSettings()
  watchEffect(() => {
    document.documentElement.dataset.theme = settings.theme
    document.documentElement.lang = language.value
  })
  watch(() => settings.language, setLanguage)
  return setLanguage(settings.language)
}
