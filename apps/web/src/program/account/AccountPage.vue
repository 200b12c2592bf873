<script setup lang="ts">
import { useFetched } from '../../base/api/fetched.ts'
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import MyChannels from '../../notices/MyChannels.vue'
import HolidayPanel from '../../play/availability/HolidayPanel.vue'
import QuietPanel from '../../play/availability/QuietPanel.vue'
import { usePageTitle } from '../../base/ui/title.ts'
import UiPanel from '../../base/ui/UiPanel.vue'
import UiState from '../../base/ui/UiState.vue'
import AccountLink from '../../people/accounts/AccountLink.vue'
import BlockPanel from '../../people/accounts/BlockPanel.vue'
import BrowserPanel from '../../people/accounts/BrowserPanel.vue'
import CarryPanel from '../../people/accounts/CarryPanel.vue'
import DataPanel from '../../people/accounts/DataPanel.vue'
import NamePanel from '../../people/accounts/NamePanel.vue'
import PasskeyPanel from '../../people/accounts/passkeys/PasskeyPanel.vue'
import PortraitPanel from '../../people/accounts/PortraitPanel.vue'
import RecoveryPanel from '../../people/accounts/RecoveryPanel.vue'
import TokenPanel from '../../people/accounts/TokenPanel.vue'

const session = useSession()
const list = useFetched('GET /me/sign-ins', {})
usePageTitle(() => t('app.account'))
</script>

<template>
  <div :key="session.user?.id" class="page stack">
    <h1>{{ t('app.account') }}</h1>
    <template v-if="session.user">
      <NamePanel />
      <PortraitPanel />
      <PasskeyPanel />
      <CarryPanel :newest="list.value?.signIns.find(({ kind }) => kind === 'browser')" />
      <UiPanel :title="t('notices.title')"><MyChannels /></UiPanel>
      <QuietPanel />
      <HolidayPanel />
      <RecoveryPanel />
      <BrowserPanel :list />
      <TokenPanel :list />
      <BlockPanel />
      <DataPanel />
    </template>
    <UiState v-else-if="session.state === 'loading'" kind="loading" />
    <UiState v-else-if="session.state === 'failed'" kind="error" @retry="session.refresh" />
    <UiState v-else kind="empty" icon="user" :title="t('errors.not-signed-in')">
      <AccountLink />
    </UiState>
  </div>
</template>
