<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed, defineAsyncComponent, ref, watch } from 'vue'
import { t } from '../locales/i18n.ts'
import { announce } from '../ui/announce.ts'
import UiButton from '../ui/UiButton.vue'
import UiChoices from '../ui/UiChoices.vue'
import UiDialog from '../ui/UiDialog.vue'
import { useChat } from './chat.ts'
import { useNote } from './note.ts'

const ChatPanel = defineAsyncComponent(() => import('./ChatPanel.vue'))
const NotePanel = defineAsyncComponent(() => import('./NotePanel.vue'))

const { view } = defineProps<{ view: View }>()
const chat = useChat(() => view)
const note = useNote(view.id)
const open = ref(false)
const alone = view.status !== 'open' && view.players.every(({ yours, bot }) => yours ?? bot)
const part = ref<'chat' | 'notes'>(alone ? 'notes' : 'chat')
const parts = computed(() =>
  (['chat', 'notes'] as const).map((value) => ({ value, label: t(`chat.parts.${value}`) })),
)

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
        :label="
          chat.unread ? `${t('chat.title')}: ${t('chat.unread', chat.unread)}` : t('chat.title')
        "
        data-talk
        @click="open = true"
      />
      <span v-if="chat.unread" class="count" aria-hidden="true" data-unread>{{
        Math.min(chat.unread, 99)
      }}</span>
    </span>
  </Teleport>
  <UiDialog v-model:open="open" :title="t('chat.title')">
    <UiChoices v-model="part" :label="t('chat.title')" :options="parts" hide-label />
    <ChatPanel v-if="part === 'chat'" :chat :view @leave="open = false" />
    <NotePanel v-else v-model="note.text" :note />
  </UiDialog>
</template>

<style scoped>
.tool {
  position: relative;
  display: flex;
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
