<script setup lang="ts">
defineProps<{ text: string }>()
</script>

<template>
  <div class="record" translate="no" data-record>
    <p v-for="(line, n) in text.trimEnd().split('\n')" :key="n">{{ line }}</p>
  </div>
</template>

<style scoped>
.record {
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  font:
    var(--text-xs) / 1.5 ui-monospace,
    monospace;
}
/* A line that wraps still reads as one. */
p {
  padding-left: 2em;
  text-indent: -2em;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
