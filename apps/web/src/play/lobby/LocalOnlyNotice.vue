<script setup lang="ts">
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import UiNotice from '../../base/ui/UiNotice.vue'

const CURES = ['npm run lan', 'nobunaga serve --lan']
const session = useSession()
// Through a tunnel or a proxy, the page's own address works for others too.
const onLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)
</script>

<template>
  <UiNotice v-if="session.site?.localOnly && onLoopback" tone="warning" data-local-only>
    <p>{{ t('lobby.share.localOnly') }}</p>
    <p class="row">
      <code v-for="cure in CURES" :key="cure">{{ cure }}</code>
    </p>
  </UiNotice>
</template>

<style scoped>
code {
  margin-top: var(--space-1);
  padding: 0 var(--space-2);
  border-radius: var(--radius-sm);
  background: var(--surface);
}
</style>
