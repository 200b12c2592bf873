<script setup lang="ts">
import { computed } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import { useSession } from '../../base/api/session.ts'
import { playTerms } from '../../play/lobby/terms.ts'
import { t } from '../../base/words/i18n.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import UiState from '../../base/ui/UiState.vue'
import MembersOnly from '../../people/accounts/MembersOnly.vue'
import SeasonGames from './SeasonGames.vue'
import SeasonSummary from './SeasonSummary.vue'
import SeasonPublicity from '../publicity/SeasonPublicity.vue'

const params = defineProps<{ id: string; season: string }>()
const session = useSession()
const group = useFetched('GET /groups/:id', { params: { id: params.id } })
const shown = useFetched('GET /groups/:id/seasons/:season', { params: { ...params } })

const title = computed(() =>
  shown.value ? t('seasons.name', { n: shown.value.number }) : t('seasons.title'),
)
const error = computed(() => shown.error ?? group.error)
const retry = (): unknown => Promise.all([group.refresh(), shown.refresh()])
usePageTitle(() => title.value)
</script>

<template>
  <div class="page stack">
    <h1>{{ title }}</h1>
    <template v-if="shown.value && group.value">
      <RouterLink :to="`/groups/${id}`"
        ><bdi>{{ group.value.name }}</bdi></RouterLink
      >
      <UiPanel :title="t('seasons.standings.title')">
        <SeasonSummary :season="shown.value" :group="group.value" />
      </UiPanel>
      <SeasonPublicity :group="group.value" :season="shown.value" />
      <h2>{{ t('seasons.games') }}</h2>
      <p class="small muted">{{ playTerms(shown.value).join(' · ') }}</p>
      <SeasonGames :games="shown.value.games.toReversed()" />
    </template>
    <MembersOnly v-else-if="session.state === 'ready' && !session.user" />
    <UiState v-else-if="error" kind="error" :text="error" @retry="retry">
      <UiButton :to="`/groups/${id}`">{{ t('seasons.toGroup') }}</UiButton>
    </UiState>
    <UiState v-else kind="loading" />
  </div>
</template>
