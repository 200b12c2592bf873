<script setup lang="ts">
import type { Mistake } from '@nobunaga/protocol'
import { computed, useTemplateRef, watch } from 'vue'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiState from '../../base/ui/UiState.vue'
import RetryBoard from './RetryBoard.vue'
import { useRun, type Run } from './run.ts'
import WithRecord from './WithRecord.vue'
import { gameText, type Tried } from './words.ts'

const props = defineProps<{ title: string; mistakes: readonly Mistake[]; none: string }>()

const begun = useRun()
const run = computed((): Run => begun.value ?? { list: props.mistakes, at: 0, results: [] })
const mistake = computed(() => run.value.list[run.value.at])

function answered(tried: Tried): void {
  const { results, tried: before } = run.value
  begun.value = { ...run.value, tried, results: before ? results : [...results, tried.found] }
}

function next(): void {
  begun.value = { ...run.value, at: run.value.at + 1, tried: undefined }
}

const ending = computed(() => {
  const { list, results } = run.value
  if (list.length === 0) return { title: props.none }
  return {
    title: t('mistakes.done', { n: results.filter(Boolean).length, of: list.length }),
    text: results.includes(false) ? t('mistakes.doneMissed') : undefined,
  }
})

const end = useTemplateRef<HTMLElement>('end')
watch(end, () => run.value.at > 0 && end.value?.focus())
</script>

<template>
  <div v-if="mistake" class="run" @pointerdown="begun = run" @focusin="begun = run">
    <header class="row">
      <h1>{{ title }}</h1>
      <span class="small">{{ t('mistakes.count', { n: run.at + 1, of: run.list.length }) }}</span>
      <span class="small muted">{{ gameText(mistake) }}</span>
    </header>
    <WithRecord :id="mistake.game" :key="mistake.game" v-slot="{ record }">
      <RetryBoard
        :key="mistake.move"
        :mistake
        :record
        :tried="run.tried"
        :follows="run.at > 0"
        @answered="answered"
        @next="next"
      />
    </WithRecord>
  </div>
  <div v-else ref="end" class="page end" tabindex="-1">
    <h1 class="sr-only">{{ title }}</h1>
    <UiState kind="empty" icon="check" v-bind="ending">
      <slot />
      <UiButton icon="user" to="/me">{{ t('mistakes.progress.title') }}</UiButton>
    </UiState>
  </div>
</template>

<style scoped>
.run {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  max-width: 54rem;
  margin-inline: auto;
}
header {
  align-items: baseline;
  padding: var(--space-1) var(--space-2);
}
h1 {
  font-size: var(--text-md);
}
.end:focus {
  outline: none;
}
/* A phone needs all its height for a table of five. */
@media (max-width: 639px) {
  header {
    order: 1;
  }
}
@media (min-width: 640px) {
  .run {
    padding: var(--space-2) var(--space-4);
  }
}
</style>
