<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import type { Remark } from './remark.ts'

const LINES = [0, 1, 2, 3, 4] as const

const { remark } = defineProps<{ remark: Remark }>()
const line = computed(() => LINES[remark.move % LINES.length] ?? 0)
</script>

<!-- It lies over his name, so it takes no room. It tells nothing that a screen reader lacks. -->
<template>
  <p class="remark" aria-hidden="true" data-remark>{{ t(`remarks.${remark.mood}.${line}`) }}</p>
</template>

<style scoped>
.remark {
  position: absolute;
  inset: 0;
  display: grid;
  grid-area: title;
  align-items: center;
  min-height: min-content;
  margin-block: auto;
  padding: 2px var(--space-2);
  border-radius: var(--radius);
  background: var(--card-paper);
  color: var(--card-ink);
  font: 700 0.8125rem / 1.15 var(--font-display);
  transform-origin: left;
  animation: speak 200ms var(--ease);
  pointer-events: none;
}
.remark::before {
  content: '';
  position: absolute;
  top: calc(50% - 4px);
  left: -4px;
  width: 8px;
  height: 8px;
  background: inherit;
  rotate: 45deg;
}
@container board (min-width: 800px) {
  .remark {
    font-size: var(--text-md);
  }
}
@keyframes speak {
  from {
    scale: 0.8;
  }
}
</style>
