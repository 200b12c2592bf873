<script setup lang="ts">
import type { MailOwner } from '@nobunaga/protocol'
import { computed, ref, shallowRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import { useAction } from '../base/api/action.ts'
import { api } from '../base/api/client.ts'
import { t } from '../base/words/i18n.ts'
import { usePageTitle } from '../base/ui/title.ts'
import UiButton from '../base/ui/UiButton.vue'
import UiNotice from '../base/ui/UiNotice.vue'
import UiPanel from '../base/ui/UiPanel.vue'

// A mail scanner opens links too, so nothing is done before a tap.
const { task } = defineProps<{ task: 'confirm' | 'unsubscribe' }>()
const route = useRoute()
const action = useAction()
const token = computed(() => route.hash.slice(1))
const owner = shallowRef<MailOwner>()
const done = ref(false)
const doneText = computed(() =>
  t(owner.value?.state === 'off' ? 'channels.confirm.doneOff' : `channels.${task}.done`),
)
usePageTitle(() => t(`channels.${task}.title`))

async function preview(): Promise<void> {
  owner.value = undefined
  done.value = false
  if (task !== 'confirm') return
  const body = { token: token.value }
  owner.value = await api('POST /email-confirmations/preview', { body, retry: true })
}
watch(token, () => action.run(preview), { immediate: true })

async function act(): Promise<void> {
  if (task === 'confirm')
    owner.value = await api('POST /email-confirmations', { body: { token: token.value } })
  else await api('POST /unsubscribe/:token', { params: { token: token.value } })
  done.value = true
}
</script>

<template>
  <div class="page">
    <UiPanel :title="t(`channels.${task}.title`)" :level="1">
      <UiNotice v-if="done" tone="success">{{ doneText }}</UiNotice>
      <template v-else-if="owner || task === 'unsubscribe'">
        <p>{{ owner ? t('channels.confirm.text', owner) : t('channels.unsubscribe.text') }}</p>
        <UiButton variant="primary" :busy="action.busy" @click="action.run(act)">
          {{ t(`channels.${task}.button`) }}
        </UiButton>
      </template>
      <p v-else-if="action.busy" class="muted" role="status">{{ t('ui.loading') }}</p>
      <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
      <UiButton v-if="done || action.error" to="/" icon="home">{{ t('app.home') }}</UiButton>
    </UiPanel>
  </div>
</template>

<style scoped>
.page {
  max-width: 32rem;
}
</style>
