<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import type { LiveChat } from './chat.ts'
import ChatPanel from './ChatPanel.vue'
import NotePanel from './NotePanel.vue'

defineProps<{ view: View; chat: LiveChat; part: 'chat' | 'notes' }>()
defineEmits<{ leave: [] }>()
</script>

<template>
  <ChatPanel v-if="part === 'chat'" :chat :view @leave="$emit('leave')" />
  <NotePanel v-else :game="view.id" />
</template>
