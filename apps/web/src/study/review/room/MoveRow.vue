<script setup lang="ts">
import { computed } from 'vue'
import CauseBadge from '../../../board/log/CauseBadge.vue'
import { happeningOf, type Step } from '../../../board/steps.ts'
import { moveLabel, nameOf, scorerList } from '../../../board/words/sentences.ts'
import { t } from '../../../base/words/i18n.ts'
import UiIcon from '../../../base/ui/UiIcon.vue'
import SeatMark from '../SeatMark.vue'
import { useRoom } from '../study/room.ts'
import MarkBadge from '../judgement/MarkBadge.vue'

const { step } = defineProps<{ step: Step; talk: boolean }>()
const room = useRoom()
const attack = computed(() => happeningOf(step, 'attack'))
const voice = computed(() => room.voiceOf(step.number))
const inherited = computed(() => room.isInherited(step.number))
</script>

<template>
  <button
    v-if="step.move"
    type="button"
    class="move-row"
    :aria-current="
      step.number === room.study.move && room.study.isReal(step.number) ? 'step' : undefined
    "
    :data-row="step.number"
    @click="room.show(step.number)"
  >
    <span class="number muted">{{ step.number }}</span>
    <SeatMark v-if="!inherited" :who="step.move.seat" :seats="voice.seats" />
    <span class="words">
      <span :class="inherited ? 'muted' : 'sr-only'">{{ nameOf(voice, step.move.seat) }}</span>
      <span>{{ moveLabel(step.move, room.study.played[step.number - 1]?.position) }}</span>
      <MarkBadge :move="step.number" />
      <CauseBadge v-if="!inherited" :move="step.move" />
      <UiIcon
        v-if="room.signalsAt(step.number).length > 0"
        name="flag"
        :label="t('signals.title')"
      />
      <UiIcon v-if="talk" name="chat" :label="t('room.moves.talk')" />
      <span v-if="attack" class="scorers muted">{{ scorerList(voice, attack) }}</span>
    </span>
  </button>
</template>

<style scoped>
.move-row {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  width: 100%;
  min-height: var(--target);
  padding: var(--space-1) var(--space-2);
  border: 0;
  background: none;
  text-align: start;
  outline-offset: -3px;
}
.move-row:hover {
  background: var(--paper);
}
.move-row[aria-current] {
  background: var(--gold-wash);
  box-shadow: inset 3px 0 var(--lacquer);
}
.number {
  flex: none;
  width: 2ch;
  font-size: var(--text-xs);
  text-align: end;
}
.words {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  column-gap: var(--space-1);
  min-width: 0;
}
.scorers {
  width: 100%;
  font-size: var(--text-xs);
}
</style>
