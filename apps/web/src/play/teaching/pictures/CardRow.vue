<script setup lang="ts">
import { type Cards } from '@nobunaga/engine'
import FactionCard from '../../../board/FactionCard.vue'
import { useCardTable } from '../card-table.ts'

defineProps<{ cards: Cards }>()
const table = useCardTable()
</script>

<template>
  <div class="card-row">
    <FactionCard v-for="(faction, n) in cards" :key="n" :faction :values="table[faction]" />
    <slot />
  </div>
</template>

<style scoped>
.card-row {
  display: flex;
  align-items: center;
  gap: 1.6cqw;
  font: 700 var(--text-xl) var(--font-display);
}
</style>
