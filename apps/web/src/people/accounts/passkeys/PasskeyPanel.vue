<script setup lang="ts">
import type { Passkey } from '@nobunaga/protocol'
import { useAction } from '../../../base/api/action.ts'
import { api } from '../../../base/api/client.ts'
import { useFetched } from '../../../base/api/fetched.ts'
import { announce } from '../../../base/ui/announce.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import UiConfirm from '../../../base/ui/UiConfirm.vue'
import UiNotice from '../../../base/ui/UiNotice.vue'
import UiPanel from '../../../base/ui/UiPanel.vue'
import UiState from '../../../base/ui/UiState.vue'
import { t } from '../../../base/words/i18n.ts'
import { momentText } from '../../../base/words/moments.ts'
import AccessRow from '../AccessRow.vue'
import { obstacle, usePasskeys } from './passkeys.ts'

const list = useFetched('GET /me/passkeys', {})
const passkeys = usePasskeys()
const removing = useAction()
const hindered = obstacle()
const { hostname } = location

const nameOf = ({ label }: Passkey): string => label ?? t('account.signIns.unknown')

async function make(): Promise<void> {
  if (await passkeys.make()) announce(t('account.passkeys.made'))
  await list.refresh()
}

async function remove(id: string): Promise<void> {
  await removing.run(() => api('DELETE /me/passkeys/:id', { params: { id } }))
  await list.refresh()
}
</script>

<template>
  <UiPanel :title="t('account.passkeys.title')" data-passkeys>
    <p>{{ t(hindered ? `account.passkeys.off.${hindered}` : 'account.passkeys.text') }}</p>
    <ul v-if="list.value?.passkeys.length" class="plain-list">
      <AccessRow v-for="passkey in list.value.passkeys" :key="passkey.id" :name="nameOf(passkey)">
        <p class="small muted">
          {{ t('account.signIns.since', { when: momentText(passkey.createdAt) }) }}
        </p>
        <p v-if="passkey.usedAt" class="small muted">
          {{ t('account.signIns.used', { when: momentText(passkey.usedAt) }) }}
        </p>
        <p v-if="passkey.domain !== hostname" class="small">
          {{ t('account.passkeys.elsewhere', { domain: passkey.domain }) }}
        </p>
        <template #action>
          <UiConfirm
            :title="t('account.passkeys.remove')"
            :text="t('account.passkeys.removeText', { name: nameOf(passkey) })"
            :aria-description="nameOf(passkey)"
            @confirm="remove(passkey.id)"
          />
        </template>
      </AccessRow>
    </ul>
    <div v-if="!hindered" class="row">
      <UiButton
        :variant="list.value?.passkeys.length === 0 ? 'primary' : 'secondary'"
        icon="key"
        :busy="passkeys.busy"
        @click="make"
      >
        {{ t('account.passkeys.make') }}
      </UiButton>
    </div>
    <UiState v-if="list.error" kind="error" :text="list.error" @retry="list.refresh" />
    <UiNotice v-if="passkeys.error" tone="error">{{ passkeys.error }}</UiNotice>
    <UiNotice v-if="removing.error" tone="error">{{ removing.error }}</UiNotice>
  </UiPanel>
</template>
