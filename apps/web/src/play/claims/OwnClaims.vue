<script setup lang="ts">
import { lazyPart } from '../../base/words/lazy-part.ts'
import { useOwnClaims } from './own.ts'

const ClaimLink = lazyPart(() => import('./ClaimLink.vue'), ['claims'])

const claims = useOwnClaims()
</script>

<template>
  <ClaimLink v-for="claim in claims" :key="claim.id" :claim />
</template>
