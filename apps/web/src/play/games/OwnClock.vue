<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { useElementVisibility } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { useNow } from '../../base/api/time.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import { clockFor, isRunningOut } from './clock.ts'
import DeadlineBadge from './DeadlineBadge.vue'

const props = defineProps<{ view: View }>()
const now = useNow()
const clock = computed(() => clockFor(props.view, now.value))
/** The bar that confirms a move may lie over the foot of the screen. */
const inSight = useElementVisibility(useTemplateRef('badge'), { rootMargin: '0px 0px -90px 0px' })
</script>

<!-- A tip, a message and signals can push the viewer's row, and its clock, off a small screen. -->
<template>
  <template v-if="clock">
    <DeadlineBadge ref="badge" :view />
    <Teleport v-if="!inSight && isRunningOut(clock, now)" to="body">
      <UiBadge class="afloat" icon="clock" tone="urgent" aria-hidden="true" data-last-seconds>
        {{ clock.text }}
      </UiBadge>
    </Teleport>
  </template>
</template>

<style scoped>
/* Between Nobunaga's name and his score. */
.afloat {
  position: fixed;
  inset: 3.25rem 4.5rem auto auto;
  z-index: 10;
  font-variant-numeric: tabular-nums;
  pointer-events: none;
}
</style>
