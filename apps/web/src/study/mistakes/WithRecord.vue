<script setup lang="ts">
import { useFetched } from '../../base/api/fetched.ts'
import UiState from '../../base/ui/UiState.vue'

const { id } = defineProps<{ id: string }>()
const record = useFetched('GET /games/:id/record', { params: { id } }, { isFinal: () => true })
</script>

<!-- Gives its slot the record of a finished game, once it has come. -->
<template>
  <slot v-if="record.value" :record="record.value" />
  <UiState v-else-if="record.error" kind="error" :text="record.error" @retry="record.refresh" />
  <UiState v-else kind="loading" />
</template>
