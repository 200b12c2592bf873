<script setup lang="ts">
import type { HistoryQuery, View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { useFetched } from '../../base/api/fetched.ts'
import { usePaged } from '../../base/api/paged.ts'
import GameList from '../lists/GameList.vue'
import { SEAT_COUNTS } from '../lobby/choices.ts'
import { t } from '../../base/words/i18n.ts'
import HeadToHead from './HeadToHead.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import UiSelect from '../../base/ui/UiSelect.vue'
import AbuseButton from '../../people/accounts/abuse/AbuseButton.vue'
import MyTally from './MyTally.vue'
import PastGame from './PastGame.vue'

const RESULTS = ['won', 'lost', 'nobunaga'] as const

/** Further marks for a game's row. */
defineSlots<{ default(props: { view: View }): unknown }>()
const route = useRoute()
const router = useRouter()
const met = useFetched('GET /me/fellows', {}, { aside: true })

const filters = computed(() => ({
  with: (met.value?.fellows ?? []).map(({ id, name, games }) => ({
    value: id,
    label: t('history.fellow', { name, n: games }),
  })),
  size: SEAT_COUNTS.map((n) => ({ value: String(n), label: t('lobby.players', { n }) })),
  result: RESULTS.map((value) => ({
    value,
    label: t(`history.results.${value}`),
  })),
}))

// The filters live in the address, so that coming back from a review finds them as they were.
const chosen = (name: string): string => String(route.query[name] ?? '')
const choose = (name: string, value: string): unknown =>
  router.replace({ query: { ...route.query, [name]: value || undefined } })

const query = computed((): Partial<HistoryQuery> => ({
  with: chosen('with') || undefined,
  size: Number(chosen('size')) || undefined,
  result: RESULTS.find((result) => result === chosen('result')),
}))
const list = usePaged('GET /me/history', () => ({ query: query.value }))
const filtered = computed(() => Object.values(query.value).some(Boolean))
const neverPlayed = computed(() => !filtered.value && list.pages?.[0]?.games.length === 0)
const tally = computed(() => list.pages?.at(-1)?.tally)
const headToHead = computed(() => list.pages?.at(-1)?.headToHead)
const fellow = computed(() => met.value?.fellows.find(({ id }) => id === query.value.with))
</script>

<template>
  <div v-if="!neverPlayed" class="filters">
    <UiSelect
      v-for="(options, name) in filters"
      :key="name"
      :model-value="chosen(name)"
      :label="t(`history.filters.${name}`)"
      :options="[{ value: '', label: t('history.filters.any') }, ...options]"
      @update:model-value="choose(name, $event)"
    />
  </div>
  <UiPanel v-if="headToHead && fellow" :title="t('ratings.versus.title')">
    <HeadToHead :figures="headToHead" :name="t('ratings.versus.you')" :other="fellow.name" />
    <AbuseButton variant="quiet" :subject="{ person: fellow }" />
  </UiPanel>
  <MyTally v-if="tally?.games" :tally />
  <GameList
    v-slot="{ view }"
    :title="t('history.games')"
    :list
    :empty="t(filtered ? 'history.noneFits' : 'history.none')"
  >
    <PastGame :view><slot :view /></PastGame>
  </GameList>
</template>

<style scoped>
.filters {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  align-items: end;
  gap: var(--space-2);
}
@media (max-width: 600px) {
  .filters {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .filters > :first-child {
    grid-column: 1 / -1;
  }
}
</style>
