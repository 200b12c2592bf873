<script setup lang="ts">
import type { IconName } from './icons.ts'
import UiIcon from './UiIcon.vue'

defineProps<{ tone?: 'plain' | 'urgent' | 'gold' | 'good'; icon?: IconName }>()
</script>

<template>
  <span class="ui-badge" :class="tone"><UiIcon v-if="icon" :name="icon" /><slot /></span>
</template>

<style scoped>
.ui-badge {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: var(--space-1);
  padding: 1px var(--space-2);
  border-radius: 1em;
  background: var(--sunken);
  color: var(--ink-soft);
  font: 600 var(--text-xs) / 1.5 var(--font-body);
  white-space: nowrap;
}
.urgent {
  background: var(--lacquer);
  color: var(--on-lacquer);
}
.gold {
  background: var(--gold-wash);
  color: var(--gold-ink);
}
.good {
  background: var(--good-wash);
  color: var(--good);
}
</style>
