<script setup lang="ts">
import { computed } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import { withClaimTexts } from './texts.ts'

const ClaimLink = withClaimTexts(() => import('./ClaimLink.vue'))

/** The way back to a game that is not among one's own, as no key to it works yet. */
const list = useFetched('GET /me/claims', {}, { aside: true })
const waiting = computed(() =>
  list.value?.claims.filter(({ yours, declined, key }) => yours && !declined && key !== 'works'),
)
</script>

<template>
  <ClaimLink v-for="claim in waiting" :key="claim.id" :claim />
</template>
