<script setup lang="ts">
import { computed } from 'vue'
import { nameParts } from './name-parts.ts'

const props = defineProps<{
  name: string
  /** Those whom the name must not come to look like. */
  among?: readonly { readonly name: string }[]
}>()
const parts = computed(() => nameParts(props.name, props.among?.map(({ name }) => name) ?? []))
</script>

<template>
  <bdi class="ui-name">
    <!-- A screen reader would read the halves as two words. -->
    <span v-if="parts.distinct" class="halves" role="img" :aria-label="parts.stem + parts.distinct">
      <span class="truncate">{{ parts.stem }}</span>
      <span class="truncate">{{ parts.distinct }}</span>
    </span>
    <span v-else class="truncate">{{ parts.stem }}</span>
    <span v-if="parts.end" class="end">{{ parts.end }}</span>
  </bdi>
</template>

<style>
.ui-name {
  display: inline-flex;
  min-width: 0;
  max-width: 100%;

  > .halves {
    display: grid;
    /* They share what room there is, and the telling half has a head start. */
    grid-template-columns: minmax(0, max-content) minmax(1em, max-content);
    min-width: 0;
  }
  > .halves > :last-child {
    white-space: pre;
  }
  > .end {
    flex: none;
    white-space: pre;
  }
}
</style>
