<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'

/** What is inside is laid out at this width, and then enlarged to the frame's. */
const WIDTH = 820

const frame = useElementSize(useTemplateRef<HTMLElement>('outer'))
const content = useElementSize(useTemplateRef<HTMLElement>('inner'))
const style = computed(() => {
  const across = frame.width.value / WIDTH || 1
  const down = frame.height.value / content.height.value || across
  return {
    width: `${WIDTH}px`,
    minHeight: `${frame.height.value / across}px`,
    scale: Math.min(across, down),
  }
})
</script>

<template>
  <div ref="outer" class="frame">
    <div ref="inner" class="content" :style><slot /></div>
  </div>
</template>

<style scoped>
.frame {
  position: relative;
  overflow: clip;
  background: var(--black-lacquer);
}
.content {
  position: absolute;
  top: 50%;
  left: 50%;
  display: grid;
  translate: -50% -50%;
}
</style>
