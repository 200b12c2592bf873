<script setup lang="ts">
defineProps<{ title?: string; level?: 1 | 2 | 3 }>()
</script>

<template>
  <section class="ui-panel stack">
    <div v-if="title || $slots.actions" class="head">
      <component :is="`h${level ?? 2}`" v-if="title">{{ title }}</component>
      <div v-if="$slots.actions" class="row"><slot name="actions" /></div>
    </div>
    <slot />
  </section>
</template>

<style scoped>
.ui-panel {
  gap: var(--space-3);
  padding: var(--space-4);
  border: 1px solid var(--line);
  border-radius: var(--radius-lg);
  background: var(--surface);
  box-shadow: var(--shadow);
}
.head {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2);
}
</style>
