<script setup lang="ts">
import { ref } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import { useSession } from '../../base/api/session.ts'
import { useToday } from '../../base/api/today.ts'
import { t } from '../../base/words/i18n.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiState from '../../base/ui/UiState.vue'
import AccountLink from '../../people/accounts/AccountLink.vue'
import RetryRun from './RetryRun.vue'
import { forgetRun } from './run.ts'

const session = useSession()
const due = useFetched('GET /me/mistakes', { query: useToday() })
const run = ref(0)
/** At midnight the list is asked for anew, which must not end a run. */
const came = ref(false)
usePageTitle(() => t('mistakes.due.title'))

function runAgain(): void {
  forgetRun()
  run.value++
}
</script>

<template>
  <div v-if="!session.user && session.state === 'ready'" class="page">
    <h1>{{ t('mistakes.due.title') }}</h1>
    <UiState kind="empty" icon="user" :title="t('errors.not-signed-in')">
      <AccountLink variant="primary" />
    </UiState>
  </div>
  <RetryRun
    v-else-if="came || due.value"
    :key="`${run} ${session.departures}`"
    :title="t('mistakes.due.title')"
    :mistakes="due.value?.mistakes ?? []"
    :none="t('mistakes.due.none')"
    @vue:mounted="came = true"
  >
    <UiButton v-if="due.value?.due" variant="primary" icon="refresh" @click="runAgain">
      {{ t('mistakes.due.more', { n: due.value.due }) }}
    </UiButton>
    <UiButton v-else variant="primary" icon="home" to="/">{{ t('app.home') }}</UiButton>
  </RetryRun>
  <UiState v-else-if="due.error" kind="error" :text="due.error" @retry="due.refresh" />
  <UiState v-else-if="session.state === 'failed'" kind="error" @retry="session.refresh" />
  <UiState v-else kind="loading" />
</template>
