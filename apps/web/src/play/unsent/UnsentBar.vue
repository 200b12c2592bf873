<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { useNow } from '../../base/api/time.ts'
import { useUnsent, type Unsent } from '../../base/api/unsent.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiIcon from '../../base/ui/UiIcon.vue'
import { t } from '../../base/words/i18n.ts'
import { DOUBLE_TAP_MS } from '../../board/pace.ts'
import ChoiceBar from './ChoiceBar.vue'
import { dueText } from './terms.ts'

defineProps<{ unsent: Unsent }>()
const outbox = useUnsent()
const now = useNow(10_000)
/** Its buttons come under the finger that has just chosen. */
const settled = useTimeout(DOUBLE_TAP_MS)
</script>

<template>
  <ChoiceBar class="unsent-bar" data-unsent>
    <p role="alert">
      <b><UiIcon name="offline" /> {{ t(unsent.inDoubt ? 'unsent.doubt' : 'unsent.title') }}</b>
      <slot />
      {{ t(unsent.inDoubt ? 'unsent.checking' : 'unsent.how') }}
      {{ dueText(unsent, now) }}
    </p>
    <!-- What may have arrived can be changed only once that is known. -->
    <div v-if="!unsent.inDoubt" class="row small" :inert="!settled">
      <UiButton variant="quiet" @click="outbox.discard(unsent)">{{ t('unsent.discard') }}</UiButton>
      <slot name="buttons" />
    </div>
  </ChoiceBar>
</template>

<style scoped>
.unsent-bar {
  border-top: 2px dashed var(--gold-ink);
  background: var(--gold-wash);
}
b {
  margin-right: var(--space-1);
  color: var(--gold-ink);
}
.row {
  justify-content: end;
}
</style>
