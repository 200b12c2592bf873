import '../../base/ui/tokens.css'
import '../../base/ui/base.css'
import { PiniaColada } from '@pinia/colada'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { watchAttention } from '../../base/api/attention.ts'
import { claimPreloads } from '../../base/api/client.ts'
import App from './App.vue'
import { registerServiceWorker } from '../pwa/install.ts'
import { reloadOnMissingParts } from '../pwa/release.ts'
import { router } from './router.ts'
import { applySettings } from '../../base/ui/settings.ts'

watchAttention()
claimPreloads()

// A kept reply shows at once, so that Back finds its rows, and is always fetched again.
const queryOptions = { staleTime: 0, gcTime: 24 * 3_600_000 }
const app = createApp(App).use(createPinia()).use(PiniaColada, { queryOptions }).use(router)
reloadOnMissingParts(app, router)
void Promise.allSettled([applySettings(), router.isReady()]).then(() => {
  app.mount('#app')
  void registerServiceWorker()
})
