<script setup lang="ts">
import type { Message } from '@nobunaga/protocol'
import { t } from '../../base/words/i18n.ts'
import { momentText } from '../../base/words/moments.ts'
import UiName from '../../base/ui/UiName.vue'
import UiButton from '../../base/ui/UiButton.vue'
import { blockOrReport } from '../../people/accounts/abuse/subject.ts'
import type { LiveChat } from './chat.ts'

const { message, chat, deletable } = defineProps<{
  message: Message
  chat: LiveChat
  deletable?: boolean
}>()

function openActions(): void {
  const person = { id: message.user, name: message.name }
  blockOrReport({ ...chat.place, person, message, deletable })
}
</script>

<template>
  <div class="message" :class="{ yours: message.yours }" :data-message="message.number">
    <p class="head small">
      <UiName :name="message.name" />
      <span v-if="message.byKey" class="muted">{{ t('game.key.said') }}</span>
      <time class="muted" :datetime="message.at">{{ momentText(message.at) }}</time>
      <UiButton
        v-if="!message.yours || deletable"
        class="more"
        variant="quiet"
        icon="more"
        :label="t(deletable ? 'chat.messageActions' : 'chat.blockOrReport')"
        :aria-description="message.name"
        @click="openActions"
      />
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
  align-items: center;
  gap: var(--space-2);
}
bdi {
  font-weight: 700;
}
time {
  flex: none;
}
/* A whole target, which makes the line no higher. */
.more {
  flex: none;
  margin-block: calc((1lh - var(--target)) / 2);
  margin-inline: auto calc(var(--space-3) * -1);
}
.text {
  overflow: clip;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
</style>
