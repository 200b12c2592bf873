<script setup lang="ts">
import { bareMove } from '@nobunaga/engine'
import { computed, ref, useTemplateRef, watch, watchEffect } from 'vue'
import { useRoute } from 'vue-router'
import { t } from '../../../base/words/i18n.ts'
import ChatBox from '../../../play/chat/ChatBox.vue'
import ChatMessage from '../../../play/chat/ChatMessage.vue'
import { makeLine } from '../study/line.ts'
import { useRoom } from '../study/room.ts'
import { branchOf } from './comments.ts'
import { useShared } from './provide.ts'

/** What the game's players said at the position on the board, and a box to add to it. */
const { chat, threads, together } = useShared()
const { study, look } = useRoom()
const linked = Number(useRoute().query.comment)
const root = useTemplateRef<HTMLElement>('root')

const branch = computed(() =>
  study.detour.length > 0
    ? branchOf(study.played, study.anchor, study.detour.map(bareMove))
    : branchOf(study.played, study.move),
)
const key = computed(() => makeLine(branch.value))
const inLine = computed(() => branch.value.moves.length > 0)
const here = computed(() => threads.value.get(key.value)?.messages ?? [])
const label = computed(() => {
  const n = branch.value.from + branch.value.moves.length
  return t(inLine.value ? 'together.addInLine' : 'chat.addAt', { n })
})

// The mark covers all before it, so it moves when the newest message from another is shown.
watchEffect(() => {
  const newest = chat.messages?.findLast((message) => !message.yours)
  if (chat.unread > 0 && newest && here.value.includes(newest)) chat.markRead()
})

// Comments stand above the table of chances. They come first where they are what one came for: in a
// line, where a link led, and when one has just been said. The box stays put for whoever writes.
const landedAt = look.tab === 'move' ? key.value : undefined
const rank = ref<'first' | 'early'>()
watch(
  [key, () => here.value.length, () => !chat.messages],
  ([now, count], [before, countBefore, wasLoading]) => {
    const isNew = now === before && !wasLoading && count > (countBefore ?? 0)
    if (isNew && here.value.at(-1)?.yours) return
    if (now === before && root.value?.contains(document.activeElement)) return
    const cameFor = isNew || inLine.value || now === landedAt
    rank.value = count === 0 ? undefined : cameFor ? 'first' : 'early'
  },
  { immediate: true },
)
watch(
  () => root.value && here.value.find(({ number }) => number === linked)?.number,
  () =>
    root.value?.querySelector(`[data-message="${linked}"]`)?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)

// Or the leader's next step would file a half-written comment under another position.
let waited = false
watch(
  () => chat.draft,
  (draft) => {
    if (draft && together.role === 'following') {
      waited = true
      together.browse()
    } else if (!draft && waited) {
      waited = false
      if (together.role === 'browsing') together.follow()
    }
  },
)
</script>

<template>
  <div v-if="chat.messages" ref="root" class="talk" :class="rank" data-move-chat>
    <div v-if="here.length > 0" class="stack">
      <ChatMessage v-for="message in here" :key="message.number" :message :chat />
    </div>
    <ChatBox
      :chat
      :at="{ move: branch.from, line: inLine ? [...branch.moves] : undefined }"
      :label
    />
  </div>
</template>

<style scoped>
.talk {
  display: contents;
}
.stack {
  --gap: var(--space-2);
}
.early > *,
.first > form {
  order: -1;
}
.first > .stack {
  order: -3;
  padding-top: var(--space-1);
}
</style>
