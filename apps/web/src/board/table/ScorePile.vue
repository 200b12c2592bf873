<script setup lang="ts">
import { sorted, type Cards } from '@nobunaga/engine'
import FactionChip from '../FactionChip.vue'

defineProps<{ cards: Cards; label: string; spot: string }>()
</script>

<template>
  <span class="pile" role="group" :aria-label="label" :data-spot="spot">
    <FactionChip
      v-for="(faction, n) in sorted(cards)"
      :key="n"
      :faction
      :data-spot="`${spot} ${faction}`"
    />
  </span>
</template>

<style scoped>
.pile {
  display: flex;
  flex-wrap: wrap;
  gap: 1px;
  font-size: var(--pile, 9px);
}
.pile .faction-chip {
  border-radius: 50%;
}
</style>
