<script setup lang="ts">
import { ref, watch } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { useFetched } from '../../base/api/fetched.ts'
import { t } from '../../base/words/i18n.ts'
import { momentText } from '../../base/words/moments.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiConfirm from '../../base/ui/UiConfirm.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import UiState from '../../base/ui/UiState.vue'
import { linkHere } from './link.ts'
import SecretText from './SecretText.vue'

const kept = useFetched('GET /me/recovery-link', {})
const action = useAction()
const url = ref<string>()
let madeHere = false

// The link on screen is dead once another device has replaced or removed it.
watch(
  () => kept.value?.createdAt,
  () => {
    if (!madeHere) url.value = undefined
    madeHere = false
  },
)

async function make(): Promise<void> {
  madeHere = true
  url.value = linkHere((await api('POST /me/recovery-link')).url)
  void kept.refresh()
}

async function remove(): Promise<void> {
  await api('DELETE /me/recovery-link')
  url.value = undefined
  void kept.refresh()
}
</script>

<template>
  <UiPanel :title="t('account.recovery.title')">
    <p>{{ t('account.recovery.text') }}</p>
    <SecretText
      v-if="url"
      :label="t('account.recovery.link')"
      :text="url"
      :help="t('account.once')"
    />
    <p v-else-if="kept.value?.createdAt" class="muted">
      {{ t('account.recovery.made', { when: momentText(kept.value.createdAt) }) }}
    </p>
    <div v-if="url || kept.value?.createdAt" class="row">
      <UiConfirm
        icon="refresh"
        :title="t('account.recovery.replace')"
        :text="t('account.recovery.ends')"
        :busy="action.busy"
        @confirm="action.run(make)"
      />
      <UiConfirm
        variant="quiet"
        :title="t('account.recovery.remove')"
        :text="t('account.recovery.ends')"
        @confirm="action.run(remove)"
      />
    </div>
    <div v-else-if="kept.value" class="row">
      <UiButton icon="key" :busy="action.busy" @click="action.run(make)">
        {{ t('account.recovery.make') }}
      </UiButton>
    </div>
    <UiState v-if="kept.error" kind="error" :text="kept.error" @retry="kept.refresh" />
    <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
  </UiPanel>
</template>
