<script setup lang="ts">
import type { SignInList } from '@nobunaga/protocol'
import { useAction } from '../../base/api/action.ts'
import { api, refusedAs } from '../../base/api/client.ts'
import type { Fetched } from '../../base/api/fetched.ts'
import { t } from '../../base/words/i18n.ts'
import UiConfirm from '../../base/ui/UiConfirm.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import UiState from '../../base/ui/UiState.vue'
import { leaveDevice, unsentWarning } from './sign-out.ts'
import SignInRows from './SignInRows.vue'

const { list } = defineProps<{ list: Fetched<SignInList> }>()
const action = useAction()

async function end(id: string): Promise<void> {
  await action.run(() => api('DELETE /me/sign-ins/:id', { params: { id } }))
  await list.refresh()
}

async function signOut(): Promise<void> {
  await api('DELETE /me/sign-ins/:id', { params: { id: 'current' } }).catch((error: unknown) => {
    if (!refusedAs(error, 'not-signed-in')) throw error
  })
  await leaveDevice()
}
</script>

<template>
  <UiPanel :title="t('account.signIns.title')">
    <SignInRows
      v-if="list.value"
      :sign-ins="list.value.signIns.filter(({ kind }) => kind === 'browser')"
      @end="end"
    />
    <UiState v-if="list.error" kind="error" :text="list.error" @retry="list.refresh" />
    <UiState v-else-if="!list.value" kind="loading" />
    <div class="row">
      <UiConfirm
        icon="leave"
        :title="t('account.signIns.out')"
        :text="t('account.signIns.outText')"
        @confirm="action.run(signOut)"
      >
        <UiNotice v-if="unsentWarning()" tone="warning">{{ unsentWarning() }}</UiNotice>
      </UiConfirm>
      <UiConfirm
        v-if="list.value && list.value.signIns.length > 1"
        variant="quiet"
        :title="t('account.signIns.others')"
        :text="t('account.signIns.othersText')"
        @confirm="end('others')"
      />
    </div>
    <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
  </UiPanel>
</template>
