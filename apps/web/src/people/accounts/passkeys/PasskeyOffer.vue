<script setup lang="ts">
import { useElementVisibility } from '@vueuse/core'
import { computed, ref, useTemplateRef, watch, type ComponentPublicInstance } from 'vue'
import { api } from '../../../base/api/client.ts'
import { useFetched } from '../../../base/api/fetched.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import UiNotice from '../../../base/ui/UiNotice.vue'
import { t } from '../../../base/words/i18n.ts'
import { obstacle, usePasskeys } from './passkeys.ts'

const list = useFetched('GET /me/passkeys', {}, { enabled: () => !obstacle() })
const passkeys = usePasskeys()
const state = ref<'unseen' | 'seen' | 'made' | 'declined'>('unseen')
const offering = computed(
  () => state.value === 'seen' || (state.value === 'unseen' && list.value?.offer),
)
const button = useTemplateRef<ComponentPublicInstance>('button')
// A bar may be docked over the foot of the screen.
const inSight = useElementVisibility(button, { rootMargin: '0px 0px -80px 0px' })

/** It has been offered, and stays until it is answered or the page is left. */
function markSeen(): void {
  if (state.value !== 'unseen') return
  state.value = 'seen'
  if (list.value) list.set({ ...list.value, offer: false })
  api('PUT /me/passkey-offer', { retry: true }).catch(() => undefined)
}
watch(inSight, (visible) => visible && markSeen())

function decline(): void {
  markSeen()
  state.value = 'declined'
}

async function make(): Promise<void> {
  markSeen()
  if (await passkeys.make()) state.value = 'made'
}
</script>

<template>
  <UiNotice v-if="state === 'made'" tone="success">{{ t('account.passkeys.made') }}</UiNotice>
  <UiNotice v-else-if="offering" tone="warning" icon="key" data-passkey-offer>
    {{ passkeys.error ?? t('account.passkeys.offer') }}
    <template #actions>
      <UiButton ref="button" :busy="passkeys.busy" @click="make">{{
        t('account.passkeys.make')
      }}</UiButton>
      <UiButton variant="quiet" @click="decline">{{ t('notices.ask.no') }}</UiButton>
    </template>
  </UiNotice>
</template>

<style scoped>
.ui-notice {
  width: 100%;
  text-align: start;
}
</style>
