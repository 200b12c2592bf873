<template>
  <div class="stage-foot">
    <p class="words"><slot /></p>
    <slot name="button" />
  </div>
</template>

<style scoped>
.stage-foot {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: 58px;
  padding: var(--space-1) var(--edge);
  background: var(--surface);
}
.words {
  flex: 1;
  min-width: 0;
  font-size: var(--text-xs);
  line-height: 1.35;
}
/* It makes no line higher, or the seats would shift when a scene silences the words. */
.words :deep(.ui-badge) {
  margin-block: -2px;
  vertical-align: middle;
}
@container board (min-width: 380px) {
  .words {
    font-size: var(--text-sm);
  }
}
</style>
