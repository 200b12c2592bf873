import './ui/tokens.css'
import './ui/base.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { i18n } from './locales/i18n.ts'
import { registerServiceWorker } from './pwa/install.ts'
import { reloadOnMissingParts } from './pwa/release.ts'
import { router } from './router.ts'
import { applySettings } from './ui/settings.ts'

const app = createApp(App).use(createPinia()).use(i18n).use(router)
reloadOnMissingParts(router)
registerServiceWorker()
void Promise.allSettled([applySettings(), router.isReady()]).then(() => app.mount('#app'))
