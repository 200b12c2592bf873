<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useNow } from '../../base/api/time.ts'
import { countdown } from '../../base/words/durations.ts'
import { language, t } from '../../base/words/i18n.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import { deadlineFor } from './seats.ts'

const SKEW_MS = 10_000

const props = defineProps<{ view: View }>()
const now = useNow()
const whole = computed(() => (props.view.moveSeconds ?? 0) * 1000)
const deadline = computed(() => deadlineFor(props.view))
const left = computed(() => {
  const ms = Date.parse(deadline.value ?? '') - now.value
  // A little over the whole clock is this device's error. More is a night or a holiday.
  return ms > whole.value + SKEW_MS ? ms : Math.min(ms, whole.value)
})
</script>

<template>
  <UiBadge v-if="deadline" icon="clock" :tone="left < whole / 4 ? 'gold' : 'plain'">
    <time :datetime="deadline" :title="new Date(deadline).toLocaleString(language)">
      {{ t('game.left', { time: countdown(left, language) }) }}
    </time>
  </UiBadge>
</template>

<style scoped>
time {
  font-variant-numeric: tabular-nums;
}
</style>
