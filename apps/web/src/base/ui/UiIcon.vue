<script setup lang="ts">
import { ICONS, type IconName } from './icons.ts'

defineProps<{ name: IconName; label?: string }>()
</script>

<template>
  <svg
    class="ui-icon"
    viewBox="0 0 24 24"
    :role="label ? 'img' : undefined"
    :aria-label="label"
    :aria-hidden="!label"
  >
    <title v-if="label">{{ label }}</title>
    <path :d="ICONS[name]" />
  </svg>
</template>

<style>
.ui-icon {
  flex: none;
  width: 1.25em;
  height: 1.25em;
  vertical-align: -0.25em;
  fill: none;
  stroke: currentColor;
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
