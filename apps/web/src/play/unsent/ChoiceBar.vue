<!-- Tells of the viewer's choice, with its buttons, and stays at the screen's foot. -->
<template>
  <div class="choice-bar"><slot /></div>
</template>

<style scoped>
.choice-bar {
  position: sticky;
  bottom: 0;
  z-index: 2;
  display: grid;
  align-items: center;
  gap: 2px var(--space-4);
  padding: var(--space-1) var(--edge);
  font-size: var(--text-xs);
  line-height: 1.35;
}
@container board (min-width: 600px) {
  .choice-bar {
    grid-template-columns: minmax(0, 1fr) auto;
    min-height: 66px;
    font-size: var(--text-sm);
  }
}
</style>
