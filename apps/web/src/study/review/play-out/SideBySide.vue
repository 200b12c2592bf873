<script setup lang="ts" generic="Chapter extends { title: string; sides: readonly unknown[] }">
defineProps<{ chapters: readonly Chapter[] }>()
defineSlots<{
  /** The table's parts above and below the chapters. */
  head: () => unknown
  foot?: () => unknown
  /** `n` counts the chapters, and `side` the columns. */
  default: (cell: { chapter: Chapter['sides'][number]; n: number; side: number }) => unknown
}>()
</script>

<!-- Two courses of a game in two columns, chapter by chapter. -->
<template>
  <table class="small">
    <slot name="head" />
    <tbody v-for="({ title, sides }, n) in chapters" :key="n" :style="{ '--order': n }">
      <tr>
        <th colspan="2" scope="rowgroup" class="title muted">{{ title }}</th>
      </tr>
      <tr>
        <td v-for="(chapter, side) in sides" :key="side"><slot :chapter :n :side /></td>
      </tr>
    </tbody>
    <slot name="foot" />
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-spacing: 0;
  line-height: 1.3;
  table-layout: fixed;
}
table :deep(:where(th, td)) {
  padding: var(--cell-padding, var(--space-1));
  text-align: start;
  vertical-align: top;
  overflow-wrap: anywhere;
}
table :deep(:is(th, td) + :is(th, td)) {
  padding-left: var(--space-2);
  border-left: 1px solid var(--line-strong);
}
/* What heads and ends the columns stays in sight, however long the way between. */
table :deep(:is(thead, tfoot)) {
  position: sticky;
  z-index: 1;
}
.title {
  padding-block: 1px;
  background: var(--sunken);
  font-size: var(--text-xs);
  font-weight: 600;
  text-align: center;
}
</style>
