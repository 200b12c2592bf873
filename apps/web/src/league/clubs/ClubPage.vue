<script setup lang="ts">
import type { User } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import UiPending from '../../base/ui/UiPending.vue'
import UiState from '../../base/ui/UiState.vue'
import { t } from '../../base/words/i18n.ts'
import SeasonGames from '../seasons/SeasonGames.vue'
import StandingsTable from '../seasons/StandingsTable.vue'
import AskToJoin from './AskToJoin.vue'

const { id } = defineProps<{ id: string }>()
const fetched = useFetched('GET /clubs/:season', { params: { season: id } })
const isGone = computed(() => fetched.code === 'not-public' || fetched.code === 'no-such-group')
const season = computed(() => (isGone.value ? undefined : fetched.value))

function named(user: User | null, n: number): User {
  return user ?? { id: String(n), name: t('clubs.unnamed') }
}
const standings = computed(
  () =>
    season.value?.standings.map((row, n) => ({
      ...row,
      user: named(row.user, n),
      unnamed: !row.user,
    })) ?? [],
)
const games = computed(
  () =>
    season.value?.games
      .flatMap(({ id, status, players }) => (id ? { id, status, players: players.map(named) } : []))
      .toReversed() ?? [],
)
usePageTitle(() => season.value?.group.name ?? t('seasons.title'))
</script>

<template>
  <div v-if="season" class="page stack">
    <h1>
      <bdi>{{ season.group.name }}</bdi>
    </h1>
    <p class="muted">{{ t('clubs.about', { n: season.group.size }) }}</p>
    <AskToJoin :season :refresh="fetched.refresh" />
    <UiPanel :title="t(`seasons.mine.unplaced.${season.status}`, { n: season.number })">
      <StandingsTable :season="{ ranking: season.ranking, standings }" />
    </UiPanel>
    <h2>{{ t('seasons.games') }}</h2>
    <SeasonGames v-if="games.length > 0" :games />
    <p v-if="season.games.length > games.length" class="small muted">
      {{ t('clubs.withheld', { n: season.games.length - games.length }) }}
    </p>
  </div>
  <div v-else class="page">
    <h1 class="sr-only">{{ t('seasons.title') }}</h1>
    <UiState v-if="isGone" kind="empty" icon="lock" :title="t('errors.not-public')">
      <UiButton to="/" icon="home">{{ t('app.home') }}</UiButton>
    </UiState>
    <UiPending v-else :error="fetched.error" @retry="fetched.refresh" />
  </div>
</template>

<style scoped>
h1 {
  overflow-wrap: anywhere;
}
</style>
