<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import { t } from '../../base/words/i18n.ts'
import ChatBox from './ChatBox.vue'
import ChatMessage from './ChatMessage.vue'
import type { LiveChat } from './chat.ts'

/** What the players of a finished game said at one of its moves, and a box to add to it. */
const { chat, move } = defineProps<{ chat: LiveChat; move: number }>()
const here = computed(() => chat.messages?.filter((message) => message.move === move))

// The mark covers all before it, so it moves when the newest message from another is shown.
watchEffect(() => {
  const newest = chat.messages?.findLast((message) => !message.yours)
  if (chat.unread > 0 && newest?.move === move) chat.markRead()
})
</script>

<template>
  <div v-if="here" class="stack" data-move-chat>
    <ChatMessage v-for="message in here" :key="message.number" :message />
    <ChatBox :chat :move :label="t('chat.addAt', { n: move })" />
  </div>
</template>

<style scoped>
.stack {
  --gap: var(--space-2);
}
</style>
