<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useNow } from '../api/time.ts'
import { countdown } from '../locales/durations.ts'
import { language, t } from '../locales/i18n.ts'
import UiBadge from '../ui/UiBadge.vue'

const props = defineProps<{ view: View }>()
const now = useNow()
const whole = computed(() => (props.view.moveSeconds ?? 0) * 1000)
const left = computed(() =>
  Math.min(Date.parse(props.view.deadline ?? '') - now.value, whole.value),
)
</script>

<template>
  <UiBadge v-if="view.deadline" icon="clock" :tone="left < whole / 4 ? 'gold' : 'plain'">
    <time :datetime="view.deadline" :title="new Date(view.deadline).toLocaleString(language)">
      {{ t('game.left', { time: countdown(left, language) }) }}
    </time>
  </UiBadge>
</template>

<style scoped>
time {
  font-variant-numeric: tabular-nums;
}
</style>
