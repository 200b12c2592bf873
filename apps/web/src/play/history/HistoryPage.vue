<script setup lang="ts">
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiState from '../../base/ui/UiState.vue'
import MyHistory from './MyHistory.vue'

const session = useSession()
usePageTitle(() => t('home.links.history.title'))
</script>

<template>
  <div class="page stack">
    <h1>{{ t('home.links.history.title') }}</h1>
    <MyHistory v-if="session.user" :key="session.user.id" />
    <UiState v-else-if="session.state === 'loading'" kind="loading" />
    <UiState
      v-else-if="session.state === 'failed'"
      kind="error"
      :text="t('errors.offline')"
      @retry="session.refresh"
    />
    <UiState v-else kind="empty" icon="chart" :text="t('history.none')">
      <UiButton to="/sample" variant="primary">{{ t('home.links.sample.title') }}</UiButton>
    </UiState>
  </div>
</template>
