<script setup lang="ts">
import type { Seat } from '@nobunaga/engine'
import { computed } from 'vue'
import { t } from '../base/words/i18n.ts'
import LogLine from './log/LogLine.vue'
import type { Step } from './steps.ts'
import { phaseLabel, type Voice } from './words/names.ts'

const {
  steps,
  seats,
  viewer = null,
} = defineProps<{
  steps: readonly Step[]
  seats: Voice['seats']
  viewer?: Seat | null
  current?: number
}>()
defineEmits<{ select: [step: number] }>()

const voice = computed(() => ({ seats, viewer }))

/** The moves under the round or battle that they were made in, newest first. */
const chapters = computed(() => {
  const found = new Map<string, Step[]>()
  steps.forEach(({ position }, n) => {
    const title = phaseLabel(position)
    const step = steps[n + 1]
    if (step) found.set(title, [step, ...(found.get(title) ?? [])])
  })
  return [...found].reverse()
})
</script>

<template>
  <div class="game-log small" role="group" :aria-label="t('board.log.title')">
    <p v-if="!chapters.length" class="muted">{{ t('board.log.empty') }}</p>
    <template v-for="[title, lines] in chapters" :key="title">
      <p class="chapter">{{ title }}</p>
      <ol class="plain-list" reversed :style="{ '--lines': lines.length }" :aria-label="title">
        <LogLine
          v-for="step in lines"
          :key="step.number"
          :step
          :voice
          :current="step.number === current"
          @select="$emit('select', step.number)"
        />
      </ol>
    </template>
  </div>
</template>

<style scoped>
/* Most of the log is out of sight, and each frame of a battle would pay for drawing it. */
ol {
  content-visibility: auto;
  contain-intrinsic-block-size: auto calc(var(--lines) * var(--target));
}
.chapter {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding-block: var(--space-1);
  color: var(--gold-ink);
  font-family: var(--font-display);
  font-weight: 700;
}
.chapter::after {
  content: '';
  flex: 1;
  border-top: 1px solid var(--line);
}
</style>
