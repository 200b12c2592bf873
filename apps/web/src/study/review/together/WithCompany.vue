<script setup lang="ts">
import { useRoom } from '../study/room.ts'
import TogetherBar from './TogetherBar.vue'

const { look } = useRoom()
</script>

<!-- The step buttons, with the bar of those who are here too. -->
<template>
  <div class="foot" :class="{ playing: look.autoplay, 'under-board': look.tab === 'move' }">
    <TogetherBar />
    <slot />
  </div>
</template>

<style scoped>
.foot {
  display: flex;
  flex: none;
  flex-direction: column;
  grid-area: controls;
  order: 1;
}
/* The board needs the height, so the bar pushes out all but the steps. The list of moves has the rest. */
@media (width < 960px) and (height < 760px) {
  .under-board:has([data-together]) {
    flex-direction: row;
  }
  .under-board > :deep([data-together]) {
    flex: 1;
  }
  .under-board:has([data-together])
    :deep(:is([data-stepper='first'], [data-stepper='last'], .stepper > :not(button))),
  .under-board:not(.playing):has([data-together]) :deep(.controls > button) {
    display: none;
  }
}
@media (min-width: 960px) {
  .foot {
    flex-direction: row;
    gap: var(--space-2);
  }
  .foot > :deep(.controls) {
    flex: 1 0 21rem;
  }
  .foot > :deep([data-together]) {
    flex: 0 1 20rem;
  }
}
</style>
