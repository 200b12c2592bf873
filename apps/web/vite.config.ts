import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vite'
import { ON_DEMAND } from './src/locales/areas.ts'

/** The texts that every page needs travel in one file for each language. */
function languageChunk(id: string): string | null {
  const [, language, area = ''] = /\/locales\/([\w-]+)\/([\w-]+)\.ts$/.exec(id) ?? []
  return language && !ON_DEMAND.includes(area) ? `texts-${language}` : null
}

export default defineConfig({
  plugins: [vue({ features: { optionsAPI: false } })],
  define: { __VUE_I18N_LEGACY_API__: false, __VUE_I18N_FULL_INSTALL__: false },
  build: {
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: languageChunk, debugName: 'texts' }] } },
    },
  },
  server: { proxy: { '/api': { target: 'http://127.0.0.1:3000', ws: true } } },
})
