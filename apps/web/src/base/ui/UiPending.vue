<script setup lang="ts">
import UiState from './UiState.vue'

/** Stands in for what has not come: it is on its way, unless there is an error. */
defineProps<{ error?: string | null }>()
const emit = defineEmits<{ retry: [] }>()
</script>

<template>
  <UiState v-if="error" kind="error" :text="error" @retry="emit('retry')" />
  <UiState v-else kind="loading" />
</template>
