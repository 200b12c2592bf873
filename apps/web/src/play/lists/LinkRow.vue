<script setup lang="ts">
import type { IconName } from '../../base/ui/icons.ts'
import UiIcon from '../../base/ui/UiIcon.vue'

defineProps<{ to: string; title: string; icon: IconName; urgent?: boolean }>()
</script>

<template>
  <li :class="{ 'has-beside': $slots.beside }">
    <RouterLink :to class="link-row" :class="{ urgent }">
      <span class="seal"><UiIcon :name="icon" /></span>
      <span class="words">
        <strong>{{ title }}</strong>
        <slot name="lead" />
        <span class="row small muted"
          ><span><slot /></span><slot name="badges"
        /></span>
      </span>
      <span v-if="$slots.foot" class="foot"><slot name="foot" /></span>
    </RouterLink>
    <slot name="beside" />
  </li>
</template>

<style scoped>
.has-beside {
  display: flex;
  align-items: center;
  gap: var(--space-1);
}
.link-row {
  flex: 1;
  min-width: 0;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: var(--space-2) var(--space-3);
  padding: var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  color: inherit;
  text-decoration: none;
}
.link-row:hover {
  border-color: var(--line-strong);
}
.link-row.urgent {
  border-color: var(--lacquer);
  box-shadow: var(--shadow);
}
.seal {
  display: grid;
  place-items: center;
  width: 36px;
  height: 36px;
  border-radius: 50%;
  background: var(--gold-wash);
  color: var(--gold-ink);
}
.urgent .seal {
  background: var(--lacquer);
  color: var(--on-lacquer);
}
.words {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  min-width: 0;
  overflow-wrap: anywhere;
}
.foot {
  grid-column: 1 / -1;
  margin: 0 calc(-1 * var(--space-3)) calc(-1 * var(--space-3));
}
.row {
  row-gap: var(--space-1);
}
</style>
