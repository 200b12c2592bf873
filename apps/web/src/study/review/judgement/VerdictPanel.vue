<script setup lang="ts">
import type { Result } from '@nobunaga/engine'
import { computed } from 'vue'
import type { Fetched } from '../../../base/api/fetched.ts'
import type { Step } from '../../../board/steps.ts'
import { verdict } from '../../../board/words/sentences.ts'
import { t } from '../../../base/words/i18n.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import { useRoom } from '../study/room.ts'
import { standings } from './standings.ts'

defineProps<{ result: Result; analysis: Pick<Fetched<unknown>, 'error' | 'refresh'> }>()
const room = useRoom()
const { played: steps } = room.study
const headline = computed(() => verdict(room.voice, (steps.at(-1) as Step).position))
</script>

<template>
  <section class="verdict on-lacquer" data-verdict :data-complete="room.review?.complete">
    <div>
      <h2>{{ headline }}</h2>
      <ul class="scores row plain-list muted">
        <li v-for="score in standings(room.voice, result)" :key="score">{{ score }}</li>
      </ul>
    </div>
    <div v-if="analysis.error && !room.review?.complete" class="row" role="alert">
      {{ analysis.error }}
      <UiButton icon="refresh" @click="analysis.refresh">{{ t('ui.retry') }}</UiButton>
    </div>
    <label v-else-if="!room.review?.complete" class="small">
      {{ t('review.judging', { n: room.review?.judged ?? 0, total: steps.length - 1 }) }}
      <progress :value="room.review?.judged ?? 0" :max="steps.length - 1" />
    </label>
  </section>
</template>

<style scoped>
.verdict {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  padding: var(--space-3) var(--space-4);
  border: 1px solid var(--gold);
  border-radius: var(--radius-lg);
}
h2 {
  color: var(--gold-ink);
  font-size: var(--text-xl);
}
.scores {
  gap: 0 var(--space-4);
  margin-top: var(--space-1);
}
progress {
  display: block;
  width: 100%;
  accent-color: var(--gold);
}
</style>
