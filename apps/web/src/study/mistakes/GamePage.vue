<script setup lang="ts">
import { useFetched } from '../../base/api/fetched.ts'
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiState from '../../base/ui/UiState.vue'
import AccountLink from '../../people/accounts/AccountLink.vue'
import RetryRun from './RetryRun.vue'
import { useAskAgain } from './waiting.ts'

const { id } = defineProps<{ id: string }>()
const session = useSession()
const list = useFetched(
  'GET /games/:id/mistakes',
  { params: { id } },
  { enabled: () => session.user },
)
useAskAgain(() => list.value?.ready === false)
usePageTitle(() => t('mistakes.title'))
</script>

<template>
  <RetryRun
    v-if="list.value?.ready"
    :title="t('mistakes.title')"
    :mistakes="list.value.mistakes"
    :none="t('mistakes.noneInGame')"
  >
    <UiButton variant="primary" icon="chart" :to="`/games/${id}/review`">
      {{ t('mistakes.back') }}
    </UiButton>
  </RetryRun>
  <div v-else class="page">
    <h1 class="sr-only">{{ t('mistakes.title') }}</h1>
    <UiState
      v-if="list.code === 'not-seated' || (!session.user && session.state !== 'loading')"
      kind="empty"
      :title="t('mistakes.notYours')"
    >
      <UiButton icon="chart" :to="`/games/${id}/review`">{{ t('mistakes.inReview') }}</UiButton>
      <AccountLink v-if="!session.user" />
    </UiState>
    <UiState v-else-if="list.error" kind="error" :text="list.error" @retry="list.refresh" />
    <UiState v-else kind="loading" :title="list.value ? t('mistakes.judging') : undefined" />
  </div>
</template>
