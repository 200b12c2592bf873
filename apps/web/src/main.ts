import './ui/tokens.css'
import './ui/base.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { i18n } from './locales/i18n.ts'
import { router } from './router.ts'
import { applySettings } from './ui/settings.ts'

const app = createApp(App).use(createPinia()).use(i18n).use(router)
void Promise.allSettled([applySettings(), router.isReady()]).then(() => app.mount('#app'))
