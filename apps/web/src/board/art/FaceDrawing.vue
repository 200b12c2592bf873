<script setup lang="ts">
import type { Face } from './casting.ts'
import faces from './faces.svg'

defineProps<{ face: Face }>()
</script>

<template>
  <img class="face-drawing" alt="" :src="`${faces}#${face}`" draggable="false" :data-face="face" />
</template>

<style>
:where(.face-drawing) {
  display: inline-block;
  flex: none;
  width: 1em;
  height: 1em;
  border-radius: 50%;
  background: var(--ground, var(--gold-leaf));
  box-shadow: 0 0 0 1px var(--card-ink);
}
</style>
