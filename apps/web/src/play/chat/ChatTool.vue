<script setup lang="ts">
import { watch } from 'vue'
import { t } from '../../base/words/i18n.ts'
import { announce } from '../../base/ui/announce.ts'
import UiButton from '../../base/ui/UiButton.vue'
import type { LiveChat } from './chat.ts'

/** The header's button for a chat, which also tells of what is new in it. */
const { chat } = defineProps<{ chat: LiveChat; title: string }>()
const open = defineModel<boolean>('open', { required: true })

watch(
  () => chat.messages,
  (now, before) => {
    if (!now || !before) return
    const known = before.at(-1)?.number ?? 0
    for (const { number, yours, name, text } of now)
      if (number > known && !yours) announce(t('chat.said', { name, text }))
  },
)
</script>

<template>
  <Teleport to="#page-tools" defer>
    <span class="tool">
      <UiButton
        variant="quiet"
        icon="chat"
        :label="chat.unread ? `${title}: ${t('chat.unread', { n: chat.unread })}` : title"
        data-talk
        :aria-expanded="open"
        @click="open = !open"
      />
      <span v-if="chat.unread" class="count" aria-hidden="true" data-unread>{{
        Math.min(chat.unread, 99)
      }}</span>
    </span>
  </Teleport>
</template>

<style scoped>
.tool {
  position: relative;
  display: flex;
  order: -1;
}
.count {
  position: absolute;
  top: var(--space-1);
  right: 0;
  min-width: 1.5em;
  padding-inline: var(--space-1);
  border-radius: var(--radius-lg);
  background: var(--gold-leaf);
  color: var(--card-ink);
  font-size: var(--text-xs);
  font-weight: 700;
  text-align: center;
  pointer-events: none;
}
</style>
