<script setup lang="ts">
import type { Member } from '@nobunaga/protocol'
import { useFetched } from '../../base/api/fetched.ts'
import UiState from '../../base/ui/UiState.vue'
import HeadToHead from '../../play/history/HeadToHead.vue'

const { group, member, other } = defineProps<{ group: string; member: Member; other: Member }>()
const figures = useFetched('GET /groups/:id/members/:member/head-to-head', {
  params: { id: group, member: member.id },
  query: { with: other.id },
})
</script>

<template>
  <HeadToHead
    v-if="figures.value"
    :figures="figures.value"
    :name="member.name"
    :other="other.name"
  />
  <UiState v-else-if="figures.error" kind="error" :text="figures.error" @retry="figures.refresh" />
  <UiState v-else kind="loading" />
</template>
