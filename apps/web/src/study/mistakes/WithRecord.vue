<script setup lang="ts">
import { useFetched } from '../../base/api/fetched.ts'
import UiPending from '../../base/ui/UiPending.vue'

const { id } = defineProps<{ id: string }>()
const record = useFetched('GET /games/:id/record', { params: { id } }, { isFinal: () => true })
</script>

<!-- Gives its slot the record of a finished game, once it has come. -->
<template>
  <slot v-if="record.value" :record="record.value" />
  <UiPending v-else :error="record.error" @retry="record.refresh" />
</template>
