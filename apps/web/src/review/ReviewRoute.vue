<script setup lang="ts">
import ReviewPage from './ReviewPage.vue'

defineProps<{ id: string }>()
</script>

<template>
  <ReviewPage :id :key="id" />
</template>
