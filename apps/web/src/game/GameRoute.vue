<script setup lang="ts">
import GamePage from './GamePage.vue'

defineProps<{ id: string }>()
</script>

<template>
  <!-- The router reuses this component from one game to the next. The key starts each afresh. -->
  <GamePage :id :key="id" />
</template>
