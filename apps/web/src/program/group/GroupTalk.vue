<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { ref, watch } from 'vue'
import { useChatOf } from '../../play/chat/chat.ts'
import ChatPanel from '../../play/chat/ChatPanel.vue'
import ChatTool from '../../play/chat/ChatTool.vue'
import { t } from '../../base/words/i18n.ts'
import UiDialog from '../../base/ui/UiDialog.vue'
import UiPanel from '../../base/ui/UiPanel.vue'

const { id } = defineProps<{ id: string; admin: boolean }>()
const chat = useChatOf('groups', id)
const docked = useMediaQuery('(min-width: 960px)')
const open = ref(false)
watch(docked, (now) => (open.value = now), { immediate: true })
</script>

<template>
  <ChatTool v-model:open="open" :chat :title="t('groups.chat.title')" />
  <UiDialog v-if="!docked" v-model:open="open" :title="t('groups.chat.title')">
    <ChatPanel
      :chat
      :deletable="admin"
      :label="t('groups.chat.messages')"
      :empty="t('groups.chat.empty')"
    />
  </UiDialog>
  <UiPanel v-else-if="open" :title="t('groups.chat.title')">
    <ChatPanel
      :chat
      :deletable="admin"
      :label="t('groups.chat.messages')"
      :empty="t('groups.chat.empty')"
    />
  </UiPanel>
</template>
