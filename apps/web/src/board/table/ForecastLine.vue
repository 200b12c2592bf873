<script setup lang="ts">
import { forecast, type Seat } from '@nobunaga/engine'
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import { useSitting } from '../sitting.ts'
import { certainLine, forecastLine } from '../words/forecast.ts'
import { mention } from '../words/names.ts'

const { viewer } = defineProps<{ viewer: Seat | null }>()
const sitting = useSitting()
/** Nothing has been scored, and nothing can be yet. */
const blank = computed(() => {
  const { campaign, nobunaga } = sitting.value.position
  return campaign === 1 && nobunaga.plan.length === 0
})
const line = computed(() => {
  if (blank.value) return t('board.forecast.blank')
  const { voice, position, counted } = sitting.value
  return counted ? forecastLine(voice, position) : certainLine(position, viewer)
})
const side = computed(() => {
  const { position, counted } = sitting.value
  if (blank.value || !counted || viewer === null) return undefined
  return forecast(position).ahead.includes(viewer) ? 'ahead' : 'behind'
})
</script>

<template>
  <p class="forecast" data-forecast>
    <span>
      {{ t('board.forecast.if', { name: mention(sitting.voice, sitting.position.leader) }) }}
    </span>
    <b :class="side" :title="line">{{ line }}</b>
  </p>
</template>

<style scoped>
.forecast {
  color: var(--ink-soft);
  font-size: var(--text-xs);
  line-height: 1.25;
}
.forecast > * {
  display: block;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
b {
  color: var(--ink);
  font-size: var(--text-sm);
}
.ahead {
  color: var(--good-on-lacquer);
}
.behind {
  color: var(--bad-on-lacquer);
}
@container board (min-width: 600px) {
  .forecast {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: var(--space-2);
    font-size: var(--text-sm);
  }
  b {
    font-size: var(--text-md);
  }
}
</style>
