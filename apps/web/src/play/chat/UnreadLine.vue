<script setup lang="ts">
import { computed } from 'vue'
import UiIcon from '../../base/ui/UiIcon.vue'
import { t } from '../../base/words/i18n.ts'
import type { LiveChat } from './chat.ts'

const { chat } = defineProps<{ chat: LiveChat }>()
defineEmits<{ open: [] }>()
const newest = computed(() => chat.messages?.findLast(({ yours }) => !yours))
</script>

<!-- The newest message stands with the recap, above the board, until the chat is read. -->
<template>
  <Teleport to="#unread-talk" defer>
    <button v-if="chat.unread && newest" type="button" data-unread-line @click="$emit('open')">
      <UiIcon name="chat" />
      <span class="text">
        <b
          ><bdi>{{ newest.name }}</bdi></b
        >
        <bdi>{{ newest.text }}</bdi>
      </span>
      <b class="count">{{ t('chat.unread', { n: chat.unread }) }}</b>
    </button>
  </Teleport>
</template>

<style scoped>
button {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  width: 100%;
  min-height: var(--target);
  padding: 2px var(--space-3);
  border: 0;
  background: var(--gold-wash);
  font-size: var(--text-xs);
  line-height: 1.35;
  text-align: start;
  outline-offset: -3px;
}
.text {
  display: -webkit-box;
  flex: 1;
  min-width: 0;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.text > b {
  margin-inline-end: 0.5em;
}
.count {
  color: var(--gold-ink);
}
</style>
