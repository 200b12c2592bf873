<script setup lang="ts">
import { useSession } from '../../../base/api/session.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import UiNotice from '../../../base/ui/UiNotice.vue'
import { t } from '../../../base/words/i18n.ts'
import { obstacle, usePasskeys } from './passkeys.ts'

const emit = defineEmits<{ signedIn: [] }>()
const session = useSession()
const passkeys = usePasskeys()
const hindered = obstacle()

async function signIn(): Promise<void> {
  if (await passkeys.signIn()) emit('signedIn')
}
</script>

<template>
  <p v-if="hindered" class="small muted">{{ t(`account.passkeys.off.${hindered}`) }}</p>
  <template v-else>
    <UiButton variant="primary" icon="key" :busy="passkeys.busy" @click="signIn">
      {{ t('account.passkeys.signIn') }}
    </UiButton>
    <UiNotice v-if="passkeys.error" tone="error">{{ passkeys.error }}</UiNotice>
    <p v-if="session.user" class="small muted">
      {{ t('account.passkeys.replaces', { name: session.user.name }) }}
    </p>
  </template>
</template>
