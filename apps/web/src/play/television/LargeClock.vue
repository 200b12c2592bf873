<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useNow } from '../../base/api/time.ts'
import { countdown } from '../../base/words/durations.ts'
import { language, t } from '../../base/words/i18n.ts'
import { timeLeft } from '../games/clock.ts'

const { view } = defineProps<{ view: View }>()
const now = useNow(250)
const clock = computed(() => {
  if (!view.deadline || !view.moveSeconds) return undefined
  const whole = view.moveSeconds * 1000
  const { left, urgent } = timeLeft(view.deadline, whole, now.value)
  const text = countdown(left, language.value)
  return { text, urgent, share: Math.max(0, Math.min(1, left / whole)) }
})
</script>

<template>
  <div
    v-if="clock"
    class="clock"
    :class="{ urgent: clock.urgent, worded: !clock.text.includes(':') }"
    role="timer"
    :aria-label="t('television.timeLeft')"
  >
    {{ clock.text }}
    <span class="bar" :style="{ scale: `${clock.share} 1` }" />
  </div>
</template>

<style scoped>
.clock {
  color: var(--gold-ink);
  font-size: calc(7.5 * var(--unit));
  font-variant-numeric: tabular-nums;
  font-weight: 700;
  line-height: 1.1;
}
.worded {
  font-size: calc(3.4 * var(--unit));
}
.urgent {
  color: var(--bad-on-lacquer);
}
.bar {
  display: block;
  height: calc(0.7 * var(--unit));
  background: currentcolor;
}
</style>
