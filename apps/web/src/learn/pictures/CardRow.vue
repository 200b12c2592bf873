<script setup lang="ts">
import { STANDARD_CARDS, type Cards } from '@nobunaga/engine'
import FactionCard from '../../board/FactionCard.vue'

defineProps<{ cards: Cards }>()
</script>

<template>
  <div class="card-row">
    <FactionCard
      v-for="(faction, n) in cards"
      :key="n"
      :faction
      :values="STANDARD_CARDS[faction]"
    />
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
