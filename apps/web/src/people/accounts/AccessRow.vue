<script setup lang="ts">
/** One way into the account in a list, with what ends it. */
defineProps<{ name: string }>()
</script>

<template>
  <li>
    <div>
      <strong>{{ name }}</strong>
      <slot />
    </div>
    <slot name="action" />
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--space-3);
  padding-block: var(--space-2);
  border-bottom: 1px solid var(--line);
}
</style>
