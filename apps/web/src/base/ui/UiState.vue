<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../words/i18n.ts'
import type { IconName } from './icons.ts'
import UiButton from './UiButton.vue'
import UiIcon from './UiIcon.vue'

const ROLES = { empty: undefined, loading: 'status', error: 'alert' } as const
const props = defineProps<{
  kind: keyof typeof ROLES
  title?: string
  text?: string
  icon?: IconName
  /** Listening for `retry` adds its button. */
  onRetry?: () => unknown
}>()
/** A page that needs a connection has not failed for want of one. */
const offline = computed(() => props.text === t('errors.offline'))
</script>

<template>
  <div class="ui-state" :role="ROLES[kind]" :data-state="kind">
    <span class="seal" :class="{ offline }">
      <span v-if="kind === 'loading'" class="spinner" />
      <UiIcon v-else-if="offline" name="offline" />
      <UiIcon v-else :name="icon ?? (kind === 'error' ? 'alert' : 'flag')" />
    </span>
    <p v-if="!offline && (title || kind !== 'empty')" class="title">
      {{ title ?? t(kind === 'loading' ? 'ui.loading' : 'ui.failed') }}
    </p>
    <p v-if="text" class="muted">{{ text }}</p>
    <div v-if="$slots.default || (onRetry && kind === 'error')" class="row">
      <UiButton v-if="onRetry && kind === 'error'" icon="refresh" @click="onRetry()">
        {{ t('ui.retry') }}
      </UiButton>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.ui-state {
  display: grid;
  justify-items: center;
  gap: var(--space-2);
  max-width: 28rem;
  margin-inline: auto;
  padding: var(--space-5) var(--space-4);
  text-align: center;
}
.seal {
  display: grid;
  place-items: center;
  width: 52px;
  height: 52px;
  border-radius: 50%;
  background: var(--gold-wash);
  color: var(--gold-ink);
  font-size: var(--text-lg);
}
[data-state='error'] .seal:not(.offline) {
  background: var(--bad-wash);
  color: var(--bad);
}
.title {
  font: 700 var(--text-lg) / 1.3 var(--font-display);
}
.row {
  justify-content: center;
  margin-top: var(--space-2);
}
</style>
