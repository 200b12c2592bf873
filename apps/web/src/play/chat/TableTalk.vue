<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { useMediaQuery } from '@vueuse/core'
import { defineAsyncComponent, ref, watch } from 'vue'
import { t } from '../../base/words/i18n.ts'
import UiDialog from '../../base/ui/UiDialog.vue'
import { useChat } from './chat.ts'
import ChatTool from './ChatTool.vue'
import PartChoice from './PartChoice.vue'
import UnderMarket from './UnderMarket.vue'
import UnreadLine from './UnreadLine.vue'

const TalkPart = defineAsyncComponent(() => import('./TalkPart.vue'))

const { view } = defineProps<{ view: View; hasMarket?: boolean }>()
const chat = useChat(() => view)
const alone = view.status !== 'open' && view.players.every(({ yours, bot }) => yours ?? bot)
const part = ref<'chat' | 'notes'>(alone ? 'notes' : 'chat')

// Where the game has a side column, the talk sits in it and leaves the board in sight.
const wide = useMediaQuery('(min-width: 960px)')
const docked = ref(false)
const open = ref(false)

function place(): void {
  docked.value = wide.value && view.status !== 'open'
  open.value = docked.value && !alone
}
watch(wide, place, { immediate: true })

function read(): void {
  part.value = 'chat'
  open.value = true
}
</script>

<template>
  <ChatTool v-model:open="open" :chat :title="t('chat.title')" />
  <!-- It leaves as the chat opens. Any later, and it would pull the market out of sight. -->
  <UnreadLine v-if="hasMarket && !(open && part === 'chat')" :chat @open="read" />
  <template v-if="hasMarket && !docked">
    <UnderMarket v-if="open" :title="t('chat.title')" @close="open = false">
      <template #head><PartChoice v-model="part" :view /></template>
      <div class="under stack"><TalkPart :part :view :chat /></div>
    </UnderMarket>
  </template>
  <UiDialog v-else-if="!docked" v-model:open="open" :title="t('chat.title')">
    <PartChoice v-model="part" :view />
    <TalkPart :part :view :chat @leave="open = false" />
  </UiDialog>
  <section v-else-if="open" class="docked stack" :aria-label="t('chat.title')">
    <PartChoice v-model="part" :view />
    <TalkPart :part :view :chat />
  </section>
</template>

<style scoped>
.under {
  --gap: var(--space-1);
  --chat-height: 24dvh;
}
.docked {
  --chat-height: 15rem;
  padding: var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}
</style>
