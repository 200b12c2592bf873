<script setup lang="ts">
import { encode } from 'uqr'
import { computed } from 'vue'

const props = defineProps<{ text: string; label: string }>()
const code = computed(() => encode(props.text, { border: 4 }))
const path = computed(() =>
  code.value.data
    .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
    .join(''),
)
</script>

<template>
  <svg class="ui-qr" :viewBox="`0 0 ${code.size} ${code.size}`" role="img" :aria-label="label">
    <path :d="path" shape-rendering="crispEdges" />
  </svg>
</template>

<style scoped>
/* Dark on light in both themes, as cameras expect. */
.ui-qr {
  justify-self: center;
  width: min(15rem, 100%);
  border-radius: var(--radius);
  background: var(--on-lacquer);
  fill: var(--black-lacquer);
}
</style>
