<script setup lang="ts">
import { FACES, type Face } from './faces.ts'

defineProps<{ face: Face }>()
</script>

<template>
  <svg class="face-drawing" viewBox="9 8 82 82" aria-hidden="true" :data-face="face">
    <path
      v-for="({ d, colour, width }, n) in FACES[face].flat()"
      :key="n"
      :d
      :fill="width ? 'none' : colour"
      :stroke="width ? colour : undefined"
      :stroke-width="width"
    />
  </svg>
</template>

<style>
.face-drawing {
  display: block;
  flex: none;
  width: 1em;
  height: 1em;
  border-radius: 50%;
  background: var(--ground, var(--gold-leaf));
  box-shadow: 0 0 0 1px var(--card-ink);
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
