<script setup lang="ts">
import { useQueryCache } from '@pinia/colada'
import { useTimeoutFn } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { useRoute } from 'vue-router'
import { refusedAs } from '../../base/api/client.ts'
import { shownAsOf } from '../../base/api/kept.ts'
import { silent } from '../../base/api/silence.ts'
import { connection } from '../../base/api/socket.ts'
import { refetchAll } from '../../base/api/stale.ts'
import { t } from '../../base/words/i18n.ts'
import { momentText } from '../../base/words/moments.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiIcon from '../../base/ui/UiIcon.vue'
import UnsentNotices from './UnsentNotices.vue'

/** Most lost connections are back before anyone needs to know. */
const GRACE_MS = 800
const route = useRoute()
const cache = useQueryCache()
const grace = useTimeoutFn(() => undefined, GRACE_MS, { immediate: false })
/** Until then, the socket kept the page fresh. */
const lostAt = ref<number>()
watch(connection, (now, before) => {
  grace.start()
  lostAt.value = now === 'offline' && before === 'online' ? Date.now() : undefined
})
const offline = computed(
  () => silent.value || (connection.value === 'offline' && !grace.isPending.value),
)
const age = computed(() => {
  const at = shownAsOf.value ?? lostAt.value
  return at && t('app.asOf', { when: momentText(new Date(at).toISOString()) })
})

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
      <p v-if="offline" class="small" data-offline>
        <UiIcon name="offline" /> {{ t('app.offline') }} {{ age }}
      </p>
      <p v-else-if="connection === 'online' && incomplete" class="row small" data-incomplete>
        {{ t('app.incomplete') }}
        <UiButton icon="refresh" :label="t('ui.retry')" @click="refetchAll" />
      </p>
      <p v-else-if="shownAsOf" class="old" aria-hidden="true" data-old>{{ age }}</p>
    </template>
  </div>
  <UnsentNotices />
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
/* Fresh replies are on their way, and nothing may move when they come. */
.old {
  position: absolute;
  right: 0;
  padding-block: 0;
  border-bottom-left-radius: var(--radius);
  font-size: var(--text-xs);
  pointer-events: none;
}
</style>
