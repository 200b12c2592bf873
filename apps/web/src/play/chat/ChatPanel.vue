<script setup lang="ts">
import type { Message, View } from '@nobunaga/protocol'
import { useEventListener } from '@vueuse/core'
import { computed, useTemplateRef, watch, watchEffect } from 'vue'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiState from '../../base/ui/UiState.vue'
import type { LiveChat } from './chat.ts'
import ChatBox from './ChatBox.vue'
import ChatMessage from './ChatMessage.vue'
import { commentLink } from './line.ts'

/** A reader this close to the end is following along, and is taken to each new message. */
const NEAR_END_PX = 160

/** A group's chat has no `view`, and words of its own. */
const { chat, view } = defineProps<{
  chat: LiveChat
  view?: View
  label?: string
  empty?: string
  deletable?: boolean
}>()
defineEmits<{ leave: [] }>()
const scroller = useTemplateRef<HTMLElement>('scroller')
const lastRead = chat.unread > 0 ? chat.read : Infinity
const firstNew = computed(() => chat.messages?.find((one) => one.number > lastRead && !one.yours))

function isElsewhere({ move }: Message, before: Message | undefined): boolean {
  return move !== (before?.move ?? 0) || !!before?.line
}

function markRead(): void {
  if (chat.unread > 0 && !document.hidden) chat.markRead()
}
watchEffect(markRead)
useEventListener(document, 'visibilitychange', markRead)

watch(
  [scroller, () => chat.messages?.at(-1)?.number],
  ([box], [before]) => {
    if (!box) return
    const left = box.scrollHeight - box.scrollTop - box.clientHeight
    if (!before) box.scrollTop = box.querySelector<HTMLElement>('.new')?.offsetTop ?? left
    else if (left < NEAR_END_PX || chat.messages?.at(-1)?.yours) box.scrollTop += left
  },
  { flush: 'post' },
)
</script>

<template>
  <div
    v-if="chat.messages?.length"
    ref="scroller"
    class="scroller stack"
    role="region"
    tabindex="0"
    :aria-label="label ?? t('chat.parts.chat')"
  >
    <UiButton v-if="chat.hasOlder" variant="quiet" icon="up" @click="chat.showOlder()">
      {{ t('chat.older') }}
    </UiButton>
    <template v-for="(message, n) in chat.messages" :key="message.number">
      <p v-if="message === firstNew" class="new small">{{ t('chat.new') }}</p>
      <RouterLink
        v-if="view && message.line"
        class="move small"
        :to="commentLink(view.id, message)"
        @click="$emit('leave')"
      >
        {{ t('chat.inLine', { n: message.move + message.line.length }) }}
      </RouterLink>
      <RouterLink
        v-else-if="view && isElsewhere(message, chat.messages[n - 1])"
        class="move small"
        :to="`/games/${view.id}?move=${message.move}`"
        @click="$emit('leave')"
      >
        {{ t('chat.atMove', { n: message.move }) }}
      </RouterLink>
      <ChatMessage :message :chat :deletable />
    </template>
  </div>
  <p v-else-if="chat.messages" class="small muted">{{ empty ?? t('chat.empty') }}</p>
  <UiState v-if="chat.error" kind="error" :text="chat.error" @retry="chat.retry()" />
  <UiState v-else-if="!chat.messages" kind="loading" />
  <ChatBox :chat :label="t('chat.message')" hide-label />
</template>

<style scoped>
.scroller {
  --gap: var(--space-2);
  position: relative;
  max-height: var(--chat-height, min(24rem, 45dvh));
  overflow-y: auto;
  overscroll-behavior: contain;
}
.move {
  align-content: center;
  justify-self: center;
  min-height: var(--target);
  padding-inline: var(--space-3);
}
.new {
  border-bottom: 1px solid;
  color: var(--accent);
  font-weight: 700;
}
</style>
