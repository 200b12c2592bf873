<script setup lang="ts">
import { refAutoReset } from '@vueuse/core'
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import { useNow } from '../../base/api/time.ts'
import { useUnsent } from '../../base/api/unsent.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import { t } from '../../base/words/i18n.ts'
import { momentText } from '../../base/words/moments.ts'
import { gameTitle } from '../../play/games/title.ts'
import { deadlineOf, refusalText } from '../../play/unsent/terms.ts'

const SENT_SHOWN_MS = 8000
const route = useRoute()
const outbox = useUnsent()
const now = useNow(10_000)
const sent = refAutoReset(0, SENT_SHOWN_MS)
outbox.onSent(() => sent.value++)

const due = computed(() => {
  const deadlines = outbox.waiting.flatMap(({ seen }) => deadlineOf(seen) ?? [])
  const first = deadlines.sort().find((deadline) => Date.parse(deadline) > now.value)
  return first && t('unsent.due.first', { when: momentText(first) })
})
</script>

<template>
  <div class="unsent-notices">
    <UiNotice v-for="unsent in outbox.refused" :key="unsent.key" tone="error" data-unplayed>
      <RouterLink :to="`/games/${unsent.seen.id}`">{{ gameTitle(unsent.seen) }}</RouterLink>
      <p>{{ t('unsent.unplayed') }} {{ refusalText(unsent) }}</p>
      <template #actions>
        <UiButton icon="close" :label="t('ui.close')" @click="outbox.discard(unsent)" />
      </template>
    </UiNotice>
    <!-- A board has no height to spare, and a game's page tells of its own choice. -->
    <template v-if="!route.meta.board">
      <UiNotice v-if="outbox.waiting.length > 0" tone="warning" icon="send" data-unsent-count>
        {{ t('unsent.count', { n: outbox.waiting.length }) }} {{ due }}
      </UiNotice>
      <UiNotice v-if="outbox.stranded" tone="warning">{{ t('unsent.stranded') }}</UiNotice>
      <UiNotice v-if="sent > 0" tone="success">{{ t('unsent.sent', { n: sent }) }}</UiNotice>
    </template>
  </div>
</template>

<style scoped>
.unsent-notices {
  display: grid;
  gap: var(--space-1);
  max-width: 48rem;
  margin-inline: auto;
  padding: var(--space-2) var(--space-3);
}
.unsent-notices:empty {
  display: none;
}
</style>
