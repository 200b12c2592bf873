<script setup lang="ts">
import type { Member } from '@nobunaga/protocol'
import { useFetched } from '../../base/api/fetched.ts'
import UiPending from '../../base/ui/UiPending.vue'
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
  <UiPending v-else :error="figures.error" @retry="figures.refresh" />
</template>
