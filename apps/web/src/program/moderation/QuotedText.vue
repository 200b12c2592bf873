<script setup lang="ts">
import UiBadge from '../../base/ui/UiBadge.vue'
import UiConfirm from '../../base/ui/UiConfirm.vue'
import UiName from '../../base/ui/UiName.vue'
import { t } from '../../base/words/i18n.ts'

defineProps<{
  by: string
  quote: { text: string; deleted: boolean }
  button: string
  reported?: boolean
  /** Tells the reported player from a namesake. */
  byPlayer?: boolean
}>()
defineEmits<{ delete: [] }>()
</script>

<template>
  <div
    class="quote"
    :class="{ reported, 'by-player': byPlayer || reported }"
    :data-reported="reported || undefined"
  >
    <p class="row small">
      <strong class="truncate"><UiName :name="by" /></strong>
      <UiBadge v-if="reported" icon="alert">{{ t('moderation.thisOne') }}</UiBadge>
      <UiBadge v-if="quote.deleted" icon="trash">{{ t('moderation.deleted') }}</UiBadge>
    </p>
    <p class="text" dir="auto">{{ quote.text }}</p>
    <div v-if="!quote.deleted && (reported || byPlayer)">
      <UiConfirm
        variant="quiet"
        icon="trash"
        :title="button"
        :text="t('moderation.deleteText')"
        @confirm="$emit('delete')"
      />
    </div>
  </div>
</template>

<style scoped>
.quote {
  padding: var(--space-2) var(--space-3);
  border-inline-start: 3px solid transparent;
  border-radius: var(--radius);
  background: var(--sunken);
}
.by-player {
  border-color: var(--accent);
}
.reported {
  background: var(--gold-wash);
}
.text {
  overflow: clip;
  white-space: pre-wrap;
}
</style>
