<script setup lang="ts">
import { useSession } from '../base/api/session.ts'
import { t } from '../base/words/i18n.ts'
import UiState from '../base/ui/UiState.vue'
import EmailChannel from './EmailChannel.vue'
import { useMyNotices } from './mine.ts'
import PushChannel from './PushChannel.vue'
import WebhookChannel from './WebhookChannel.vue'

const session = useSession()
const notices = useMyNotices()
</script>

<template>
  <template v-if="notices.mine">
    <p class="small muted">{{ t('channels.what') }}</p>
    <PushChannel :push-key="notices.mine.pushKey" />
    <EmailChannel v-if="session.site?.mail || notices.channels('email').length > 0" />
    <WebhookChannel :channel="notices.channels('webhook')[0]" @changed="notices.refresh" />
  </template>
  <UiState
    v-if="notices.error || !notices.mine"
    :kind="notices.error ? 'error' : 'loading'"
    @retry="notices.refresh"
  />
</template>
