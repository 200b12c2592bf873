<script setup lang="ts">
import { useQueryCache } from '@pinia/colada'
import { useTimeoutFn } from '@vueuse/core'
import { computed, watch } from 'vue'
import { useRoute } from 'vue-router'
import { refusedAs } from '../../base/api/client.ts'
import { connection } from '../../base/api/socket.ts'
import { refetchAll } from '../../base/api/stale.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiIcon from '../../base/ui/UiIcon.vue'

/** Most lost connections are back before anyone needs to know. */
const GRACE_MS = 800
const route = useRoute()
const cache = useQueryCache()
const grace = useTimeoutFn(() => undefined, GRACE_MS, { immediate: false })
watch(connection, () => grace.start())

// Any other refusal means that the viewer has no such thing, as after leaving a seat.
const FAILURES = ['offline', 'unavailable', 'internal-error', 'rate-limited'] as const
const incomplete = computed(() =>
  cache
    .getEntries({ active: true })
    .some(({ meta, state }) => meta.aside && refusedAs(state.value.error, ...FAILURES)),
)
</script>

<template>
  <div class="strip" role="status">
    <template v-if="!route.meta.serverless">
      <p v-if="connection === 'offline' && !grace.isPending.value" class="small" data-offline>
        <UiIcon name="offline" /> {{ t('app.offline') }}
      </p>
      <p v-else-if="connection === 'online' && incomplete" class="row small" data-incomplete>
        {{ t('app.incomplete') }}
        <UiButton icon="refresh" :label="t('ui.retry')" @click="refetchAll" />
      </p>
    </template>
  </div>
</template>

<style scoped>
.strip {
  position: sticky;
  top: 0;
  z-index: 20;
}
p {
  padding: var(--space-1) var(--space-3);
  background: var(--gold-wash);
  color: var(--gold-ink);
  font-weight: 600;
  text-align: center;
  justify-content: center;
}
</style>
