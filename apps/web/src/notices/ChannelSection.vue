<script setup lang="ts">
import type { IconName } from '../base/ui/icons.ts'
import UiIcon from '../base/ui/UiIcon.vue'

defineProps<{ title: string; icon: IconName }>()
</script>

<template>
  <section class="stack">
    <h3 class="row"><UiIcon :name="icon" />{{ title }}</h3>
    <slot />
  </section>
</template>

<style scoped>
section {
  gap: var(--space-2);
}
</style>
