<script setup lang="ts">
import ScreenPainting from '../../../board/art/ScreenPainting.vue'
</script>

<template>
  <div class="frame">
    <ScreenPainting />
    <div class="subject"><slot /></div>
  </div>
</template>

<style scoped>
.frame {
  position: relative;
  display: grid;
  border-radius: var(--radius);
  container-type: inline-size;
  isolation: isolate;
  box-shadow: 0 0 0 1px var(--gold);
}
.subject {
  --card: min(14cqw, 76px);
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  place-items: center;
  align-content: space-evenly;
  gap: var(--space-3);
  padding: var(--space-3);
}
</style>
