<script setup lang="ts">
import type { Message } from '@nobunaga/protocol'
import { t } from '../../base/words/i18n.ts'
import { momentText } from '../../base/words/moments.ts'
import UiName from '../../base/ui/UiName.vue'

defineProps<{ message: Message }>()
</script>

<template>
  <div class="message" :class="{ yours: message.yours }" :data-message="message.number">
    <p class="head small">
      <UiName :name="message.name" />
      <span v-if="message.byKey" class="muted">{{ t('game.key.said') }}</span>
      <time class="muted" :datetime="message.at">{{ momentText(message.at) }}</time>
    </p>
    <p class="text" dir="auto">{{ message.text }}</p>
  </div>
</template>

<style scoped>
.message {
  justify-self: start;
  max-width: 90%;
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--sunken);
}
.yours {
  justify-self: end;
  background: var(--gold-wash);
}
.head {
  display: flex;
  gap: var(--space-2);
}
bdi {
  font-weight: 700;
}
time {
  flex: none;
}
.text {
  overflow: clip;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
</style>
