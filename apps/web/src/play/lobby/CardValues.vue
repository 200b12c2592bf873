<script setup lang="ts">
import type { CardTable } from '@nobunaga/engine'
import CardTableGrid from './CardTableGrid.vue'

defineProps<{ cards: CardTable }>()
</script>

<template>
  <CardTableGrid v-slot="{ faction, field }" data-card-table
    >{{ field === 'second' ? '+' : '' }}{{ cards[faction][field] }}</CardTableGrid
  >
</template>
