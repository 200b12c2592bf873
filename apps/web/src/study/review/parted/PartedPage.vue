<script setup lang="ts">
import { computed, reactive } from 'vue'
import { useFetched } from '../../../base/api/fetched.ts'
import { usePageTitle } from '../../../base/ui/title.ts'
import UiPending from '../../../base/ui/UiPending.vue'
import UiState from '../../../base/ui/UiState.vue'
import { t } from '../../../base/words/i18n.ts'
import SecretDeal from '../../../play/games/SecretDeal.vue'
import { sharedSeat } from './parting.ts'
import TwoGames from './TwoGames.vue'

const props = defineProps<{ id: string; other: string }>()
usePageTitle(() => t('parted.title'))

const fetched = (['id', 'other'] as const).map((prop) => {
  const params = reactive({ id: computed(() => props[prop]) })
  return {
    view: useFetched('GET /games/:id', { params }),
    record: useFetched('GET /games/:id/record', { params }),
  }
})
const failed = computed(() =>
  fetched.flatMap(({ view, record }) => [view, record]).find(({ error }) => error),
)
const games = computed(() => {
  const [left, right] = fetched.map(
    ({ view, record }) => view.value && record.value && { view: view.value, record: record.value },
  )
  return left && right ? { left, right } : undefined
})
const seat = computed(() => {
  const { left, right } = games.value ?? {}
  return left?.view.result && right?.view.result ? sharedSeat(left.view, right.view) : undefined
})
</script>

<template>
  <div class="page stack">
    <h1>{{ t('parted.title') }}</h1>
    <TwoGames v-if="games && seat !== undefined" v-bind="games" :seat />
    <UiState v-else-if="games" kind="empty" icon="cards" :title="t('parted.unlike')" />
    <SecretDeal v-else-if="failed?.problem?.day" :day="failed.problem.day" />
    <UiPending v-else :error="failed?.error" @retry="failed?.refresh()" />
  </div>
</template>
