<script setup lang="ts">
/** A way into the account, or a block, in a list, with what ends it. */
defineProps<{ name: string }>()
</script>

<template>
  <li>
    <div>
      <strong
        ><bdi>{{ name }}</bdi></strong
      >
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
