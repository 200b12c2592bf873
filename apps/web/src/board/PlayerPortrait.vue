<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import type { Sitter } from './art/casting.ts'

defineProps<{ seat: number; players: readonly Sitter[] }>()
const SeatFace = defineAsyncComponent(() => import('./art/SeatFace.vue'))
</script>

<!-- The seat's colour holds the place until the drawings have come. -->
<template>
  <span class="player-portrait" :style="{ '--ground': `var(--seat-${seat})` }">
    <SeatFace :seat :players />
  </span>
</template>

<style>
.player-portrait {
  display: inline-block;
  flex: none;
  width: 1em;
  height: 1em;
  border-radius: 50%;
  background: var(--ground);
}
</style>
