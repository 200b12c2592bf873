<script setup lang="ts">
import type { IconName } from './icons.ts'
import UiIcon from './UiIcon.vue'

const SIGNS = { info: 'info', success: 'check', warning: 'alert', error: 'alert' } as const
const { tone = 'info' } = defineProps<{ tone?: keyof typeof SIGNS; icon?: IconName }>()
</script>

<template>
  <div class="ui-notice" :class="tone" :role="tone === 'error' ? 'alert' : 'status'">
    <UiIcon class="sign" :name="icon ?? SIGNS[tone]" />
    <div class="words"><slot /></div>
    <div v-if="$slots.actions" class="row"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.ui-notice {
  --tone: var(--ink-soft);
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2) var(--space-3);
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--sunken);
  font-size: var(--text-sm);
}
.success {
  --tone: var(--good);
  background: var(--good-wash);
}
.warning {
  --tone: var(--gold-ink);
  background: var(--gold-wash);
}
.error {
  --tone: var(--bad);
  background: var(--bad-wash);
}
.sign {
  color: var(--tone);
}
.words {
  flex: 1 1 10rem;
  min-width: 0;
}
</style>
