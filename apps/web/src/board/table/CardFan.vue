<script setup lang="ts">
import type { Faction } from '@nobunaga/engine'
import FactionCard from '../FactionCard.vue'
import { useSitting } from '../sitting.ts'

defineProps<{ faction: Faction; copies: number; second: boolean }>()
const sitting = useSitting()
</script>

<template>
  <span class="fan" :class="{ several: copies > 1 }">
    <FactionCard :faction :values="sitting.position.rules.cards[faction]" :second />
    <b v-if="copies > 1" class="copies">{{ `×${copies}` }}</b>
  </span>
</template>

<style scoped>
.fan {
  position: relative;
  isolation: isolate;
}
.several::before {
  content: '';
  position: absolute;
  inset: 0;
  border-radius: var(--radius-sm);
  background: var(--card-paper);
  box-shadow: var(--shadow-card);
  rotate: 6deg;
}
.copies {
  position: absolute;
  top: -6px;
  right: -7px;
  padding: 2px var(--space-1);
  border: 1px solid var(--gold);
  border-radius: 1em;
  background: var(--black-lacquer);
  color: var(--on-lacquer);
  font-size: var(--text-xs);
  line-height: 1;
}
</style>
