<script setup lang="ts">
import { legalMoves } from '@nobunaga/engine'
import { computed, watch } from 'vue'
import CauseBadge from '../../../board/log/CauseBadge.vue'
import StepReasons from '../../../board/log/StepReasons.vue'
import { paragraph } from '../../../board/words/names.ts'
import { stepSentences } from '../../../board/words/sentences.ts'
import { t } from '../../../base/words/i18n.ts'
import { announce } from '../../../base/ui/announce.ts'
import MoveStory from '../judgement/MoveStory.vue'
import type { Figures } from '../study/options.ts'
import { useRoom } from '../study/room.ts'
import ChoicePanel from './ChoicePanel.vue'
import LineNote from './LineNote.vue'
import MarkBadge from './MarkBadge.vue'

defineProps<{ figures: Figures }>()
const room = useRoom()
const { study, look } = room
const real = computed(() => study.isReal(study.at))
const inherited = computed(() => real.value && room.isInherited(study.at))
const voice = computed(() => (real.value ? room.voiceOf(study.at) : room.voice))
const title = computed(() =>
  study.at ? t('room.move.title', { n: study.at }) : t('room.move.deal'),
)
const sentence = computed(() =>
  study.step.move
    ? paragraph(stepSentences(voice.value, study.step))
    : t(`board.goal.${study.step.position.rules.victory}`),
)
watch(sentence, () => announce(`${title.value}: ${sentence.value}`))

const signals = computed(() => (real.value ? paragraph(room.signalsAt(study.at)) : ''))
const hadChoice = computed(() => {
  const before = study.steps[study.at - 1]
  return !!before && legalMoves(before.position).length > 1
})
/** From one player's point of view, the board takes no moves for the others. */
const othersTurn = computed(() => {
  const { turn } = study.step.position
  return look.side !== null && turn !== null && turn !== look.side
})
</script>

<template>
  <div class="words stack small" data-move-words>
    <div class="head row">
      <h2 id="move-heading">{{ title }}</h2>
      <MarkBadge v-if="real" :move="study.at" />
      <CauseBadge v-if="!inherited" :move="study.step.move" />
      <LineNote v-if="study.line" :line="study.line" />
    </div>
    <p data-sentence>{{ sentence }}</p>
    <p v-if="inherited" class="muted">{{ t('room.inherited.text') }}</p>
    <MoveStory v-else-if="real" :move="study.at" />
    <p v-if="signals" class="muted" data-move-signals>{{ t('signals.before', { signals }) }}</p>
    <p v-if="!study.at && room.view.result" class="muted">{{ t('room.move.hint') }}</p>
    <p v-if="!study.at" class="keys muted">{{ t('room.controls.keys') }}</p>
  </div>
  <template v-if="room.view.result">
    <ChoicePanel v-if="hadChoice" :at="study.at - 1" :figures />
    <ChoicePanel v-if="othersTurn" :at="study.at" :figures />
  </template>
  <details v-if="study.step.move" class="small">
    <summary>{{ t('room.move.rules') }}</summary>
    <StepReasons :step="study.step" :voice />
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
