<script setup lang="ts">
import type { Group } from '@nobunaga/protocol'
import { useFetched } from '../../base/api/fetched.ts'
import UiPending from '../../base/ui/UiPending.vue'
import NextTable from './NextTable.vue'
import SeasonSummary from './SeasonSummary.vue'

const { group, id } = defineProps<{ group: Group; id: string }>()
const season = useFetched('GET /groups/:id/seasons/:season', {
  params: { id: group.id, season: id },
})
</script>

<template>
  <SeasonSummary v-if="season.value" :season="season.value" :group>
    <NextTable v-if="season.value.status === 'playing'" :season="season.value" />
  </SeasonSummary>
  <UiPending v-else :error="season.error" @retry="season.refresh" />
</template>
