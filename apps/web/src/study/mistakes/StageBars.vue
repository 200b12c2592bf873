<script setup lang="ts">
import type { MyPerformance } from '@nobunaga/protocol'
import { percent } from '@nobunaga/words/review'
import { t } from '../../base/words/i18n.ts'

defineProps<{ stages: MyPerformance['stages'] }>()
</script>

<template>
  <ul class="plain-list stack" data-stages>
    <li v-for="{ stage, choices, accuracy } in stages" :key="stage">
      <span>
        {{ t(`board.phases.${stage}`) }}
        <span class="basis small muted">{{ t('mistakes.progress.choices', { n: choices }) }}</span>
      </span>
      <span v-if="accuracy === null" class="small muted">{{ t('mistakes.progress.few') }}</span>
      <b v-else>{{ percent(accuracy) }}</b>
      <span class="bar" aria-hidden="true">
        <span :style="{ width: `${100 * (accuracy ?? 0)}%` }" />
      </span>
    </li>
  </ul>
</template>

<style scoped>
ul {
  --gap: var(--space-3);
}
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: baseline;
  gap: var(--space-1) var(--space-2);
}
.basis {
  display: block;
}
.bar {
  display: flex;
  grid-column: 1 / -1;
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
  background: var(--line);
}
.bar span {
  background: var(--gold-ink);
}
</style>
