<script setup lang="ts">
import type { Faction } from '@nobunaga/engine'
import FactionChip from '../FactionChip.vue'

defineProps<{ faction: Faction; count?: number }>()
</script>

<template>
  <FactionChip class="mini-card" :faction :count />
</template>

<style>
.faction-chip.mini-card {
  flex-direction: column;
  justify-content: center;
  gap: 0;
  width: var(--mini);
  height: calc(var(--mini) * 1.36);
  padding: 0;
  font-size: calc(var(--mini) * 0.56);
  box-shadow:
    inset 0 0 0 1px var(--gilt-line),
    0 1px 2px rgb(0 0 0 / 0.3);

  b {
    font-size: max(1em, var(--text-min));
  }
}
</style>
