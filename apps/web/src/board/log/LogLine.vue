<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import FactionChip from '../FactionChip.vue'
import { happeningOf, type Step } from '../steps.ts'
import { paragraph, type Voice } from '../words/names.ts'
import { stepSentences } from '../words/sentences.ts'
import CauseBadge from './CauseBadge.vue'
import StepReasons from './StepReasons.vue'

const props = defineProps<{ step: Step; voice: Voice; current: boolean }>()
defineEmits<{ select: [] }>()
const explained = ref(false)
const cards = computed(() => {
  const { move } = props.step
  if (move && 'faction' in move) return [move.faction]
  return happeningOf(props.step, 'pair-taken')?.cards ?? ['leader' as const]
})
</script>

<template>
  <li class="log-line" :class="{ current }" :data-log="step.number">
    <button
      type="button"
      class="told"
      :aria-current="current ? 'step' : undefined"
      @click="$emit('select')"
    >
      <span class="number">{{ step.number }}</span>
      <span class="cards" aria-hidden="true">
        <FactionChip v-for="(faction, n) in cards" :key="n" :faction />
      </span>
      <span class="words"
        >{{ paragraph(stepSentences(voice, step)) }} <CauseBadge :move="step.move"
      /></span>
    </button>
    <UiButton
      variant="quiet"
      icon="help"
      class="why"
      :label="t('board.log.whyMove', { n: step.number })"
      :aria-expanded="explained"
      @click="explained = !explained"
    />
    <StepReasons v-if="explained" class="explained" :step :voice />
  </li>
</template>

<style scoped>
.log-line {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: start;
  border-radius: var(--radius);
}
.current {
  background: var(--gold-wash);
}
.told {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: var(--target);
  padding: var(--space-1) 0 var(--space-1) var(--space-1);
  border: 0;
  background: none;
  line-height: 1.35;
  text-align: start;
  outline-offset: -3px;
}
.number {
  flex: none;
  width: 1.4em;
  color: var(--ink-soft);
  font-size: var(--text-xs);
  text-align: end;
}
.cards {
  display: grid;
  gap: 1px;
}
.words {
  min-width: 0;
}
.log-line .why {
  color: var(--ink-soft);
  outline-offset: -3px;
}
.explained {
  grid-column: 1 / -1;
  margin: 0 var(--space-2) var(--space-2) var(--space-5);
  padding-left: var(--space-3);
  border-left: 2px solid var(--gold);
}
</style>
