<script setup lang="ts">
import { useOwnClaims } from './own.ts'
import { withClaimTexts } from './texts.ts'

const ClaimLink = withClaimTexts(() => import('./ClaimLink.vue'))

const claims = useOwnClaims()
</script>

<template>
  <ClaimLink v-for="claim in claims" :key="claim.id" :claim />
</template>
