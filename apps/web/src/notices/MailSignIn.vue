<script setup lang="ts">
import { ref } from 'vue'
import { api } from '../base/api/client.ts'
import { t } from '../base/words/i18n.ts'
import UiNotice from '../base/ui/UiNotice.vue'
import AddressForm from './AddressForm.vue'

/** `next` is the page at which the mailed link ends. */
const { next } = defineProps<{ next?: string }>()
const sentTo = ref('')

async function ask(email: string): Promise<void> {
  sentTo.value = ''
  await api('POST /sign-in-mails', { body: { email, next } })
  sentTo.value = email
}
</script>

<template>
  <AddressForm
    type="email"
    :label="t('channels.email.label')"
    :help="t('channels.signIn.help')"
    :button="t('channels.signIn.button')"
    :submit="ask"
  />
  <UiNotice v-if="sentTo" tone="success">{{
    t('channels.signIn.sent', { email: sentTo })
  }}</UiNotice>
</template>
