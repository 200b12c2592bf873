<script setup lang="ts">
import { chatAppOf } from '@nobunaga/protocol'
import { computed, ref } from 'vue'
import { useRoute } from 'vue-router'
import { useSession } from '../../base/api/session.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiCopy from '../../base/ui/UiCopy.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import { t } from '../../base/words/i18n.ts'

/** For whoever has yet to give a name, in a chat app's own browser. */
const route = useRoute()
const session = useSession()
const app = chatAppOf(navigator.userAgent)
const staying = ref(false)
const link = computed(() => session.link(route.fullPath))
</script>

<template>
  <UiNotice
    v-if="app && session.state === 'ready' && !session.named && !staying"
    tone="warning"
    data-chat-app
  >
    {{ t('app.chatApp.text', { app }) }}
    <template v-if="app !== 'LINE'">{{ t('app.chatApp.how') }}</template>
    <template #actions>
      <UiButton v-if="app === 'LINE'" variant="primary" :href="link">
        {{ t('app.chatApp.leave') }}
      </UiButton>
      <UiCopy v-else :text="link" :label="t('app.chatApp.copy')" />
      <UiButton variant="quiet" @click="staying = true">{{ t('app.chatApp.stay') }}</UiButton>
    </template>
  </UiNotice>
</template>
