<script setup lang="ts">
import { legalMoves } from '@nobunaga/engine'
import { computed, watch } from 'vue'
import CauseBadge from '../../../board/log/CauseBadge.vue'
import StepReasons from '../../../board/log/StepReasons.vue'
import type { Step } from '../../../board/steps.ts'
import { paragraph } from '../../../board/words/names.ts'
import { stepSentences } from '../../../board/words/sentences.ts'
import { t } from '../../../base/words/i18n.ts'
import { announce } from '../../../base/ui/announce.ts'
import MoveStory from '../judgement/MoveStory.vue'
import { OthersChose } from '../parted/parts.ts'
import type { Figures } from '../study/options.ts'
import { useRoom } from '../study/room.ts'
import ChoicePanel from './ChoicePanel.vue'
import LineNote from './LineNote.vue'
import MarkBadge from '../judgement/MarkBadge.vue'
import MoveAction from './MoveAction.vue'

defineProps<{ figures: Figures }>()
const room = useRoom()
const { study } = room
const real = computed(() => study.isReal(study.move))
const inherited = computed(() => real.value && room.isInherited(study.move))
const voice = computed(() => (real.value ? room.voiceOf(study.move) : room.voice))
const step = computed(() => study.steps[study.move] as Step)
const title = computed(() =>
  study.move ? t('room.move.title', { n: study.move }) : t('room.move.deal'),
)
const sentence = computed(() => {
  if (!step.value.move) return t(`board.goal.${step.value.position.rules.victory}`)
  const sentences = stepSentences(voice.value, step.value)
  // What came of the move is not on the board yet.
  return paragraph(study.before ? sentences.slice(0, 1) : sentences)
})
const heard = computed(() => {
  const place = study.before ? t('room.move.before', { n: study.move }) : title.value
  return `${place}: ${sentence.value}`
})
watch(heard, (text) => announce(text))

const signals = computed(() => (real.value ? paragraph(room.signalsAt(study.move)) : ''))
const hasChoice = computed(() => legalMoves(study.step.position).length > 1)
</script>

<!-- Every figure here is of the choice that is on the board. -->
<template>
  <div class="words stack small" data-move-words>
    <div class="head row">
      <h2 id="move-heading">{{ title }}</h2>
      <MarkBadge v-if="real" :move="study.move" />
      <CauseBadge v-if="!inherited" :move="step.move" />
      <MoveAction v-if="real && !inherited" />
      <LineNote v-if="study.line" :line="study.line" />
    </div>
    <p data-sentence>{{ sentence }}</p>
    <p v-if="inherited" class="muted">{{ t('room.inherited.text') }}</p>
    <MoveStory v-else-if="real" :move="study.move" />
    <p v-if="signals" class="muted" data-move-signals>{{ t('signals.before', { signals }) }}</p>
    <p v-if="!study.move && room.view.result" class="muted">{{ t('room.move.hint') }}</p>
    <p v-if="!study.move" class="keys muted">{{ t('room.controls.keys') }}</p>
  </div>
  <OthersChose v-if="room.view.deal && room.view.result" />
  <ChoicePanel v-if="room.view.result && hasChoice" :at="study.at" :figures />
  <details v-if="step.move && !study.before" class="small">
    <summary>{{ t('room.move.rules') }}</summary>
    <StepReasons :step :voice />
  </details>
</template>

<style scoped>
.words {
  --gap: var(--space-1);
  line-height: 1.35;
}
.head {
  gap: 0 var(--space-2);
}
h2 {
  font-size: var(--text-md);
  line-height: 1.5;
}
summary {
  align-content: center;
  min-height: var(--target);
  color: var(--ink-soft);
}
@media (max-width: 599px) and (max-height: 759px) {
  .words {
    font-size: 0.8125rem;
    line-height: 1.3;
  }
}
@media (hover: none) {
  .keys {
    display: none;
  }
}
</style>
