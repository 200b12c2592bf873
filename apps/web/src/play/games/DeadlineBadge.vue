<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useNow } from '../../base/api/time.ts'
import { language } from '../../base/words/i18n.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import { clockFor } from './clock.ts'

const props = defineProps<{ view: View }>()
const now = useNow()
const clock = computed(() => clockFor(props.view, now.value))
</script>

<template>
  <UiBadge v-if="clock" icon="clock" :tone="clock.urgent ? 'gold' : 'plain'" data-clock>
    <template v-if="clock.name"
      ><bdi class="name">{{ clock.name }}</bdi> ·
    </template>
    <time
      v-if="clock.deadline"
      :datetime="clock.deadline"
      :title="new Date(clock.deadline).toLocaleString(language)"
    >
      {{ clock.text }}
    </time>
    <template v-else>{{ clock.text }}</template>
  </UiBadge>
</template>

<style scoped>
time {
  font-variant-numeric: tabular-nums;
}
.name {
  max-width: 6em;
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
