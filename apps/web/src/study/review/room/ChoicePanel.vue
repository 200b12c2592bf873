<script setup lang="ts">
import { isSure, offBy } from '@nobunaga/words/review'
import { computed } from 'vue'
import { t } from '../../../base/words/i18n.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import UiNotice from '../../../base/ui/UiNotice.vue'
import type { Figures } from '../study/options.ts'
import ChoiceTable from './ChoiceTable.vue'

/** The choices after `at` moves. */
const { at, figures } = defineProps<{ at: number; figures: Figures }>()
const options = computed(() => figures.optionsAt(at))

/** The largest doubt that the table does not give beside its figure. */
const doubt = computed(() => {
  const errors = options.value?.moves.flatMap((move) => move.errors) ?? []
  return offBy(Math.max(0, ...errors.filter(isSure)))
})
</script>

<template>
  <div v-if="options">
    <ChoiceTable :at :options />
    <p class="foot muted">
      {{ t(options.exact ? 'room.choice.solved' : 'room.choice.sampled', { n: doubt }) }}
    </p>
  </div>
  <UiNotice v-else-if="figures.failed" tone="error">
    {{ t('room.choice.failed') }}
    <template #actions>
      <UiButton icon="refresh" @click="figures.retry">{{ t('ui.retry') }}</UiButton>
    </template>
  </UiNotice>
  <p v-else class="row small muted"><span class="spinner" />{{ t('room.choice.judging') }}</p>
</template>

<style scoped>
.foot {
  font-size: var(--text-xs);
  line-height: 1.3;
}
</style>
