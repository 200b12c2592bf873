<script setup lang="ts">
import { candidates, legalMoves, moveKey } from '@nobunaga/engine'
import { computed, useTemplateRef, watch } from 'vue'
import GameBoard from '../../board/GameBoard.vue'
import { loadScenes } from '../../board/scenes/load.ts'
import type { Ahead } from '../../board/sitting.ts'
import { t } from '../../base/words/i18n.ts'
import { tapped } from '../../play/sealing/list.ts'
import { announce } from '../../base/ui/announce.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiButton from '../../base/ui/UiButton.vue'
import { LEARNER, tutorialVoice } from '../../play/teaching/deal.ts'
import { advice } from './tutorial/advice.ts'
import { coaching } from './tutorial/coaching.ts'
import CoachNote from './tutorial/CoachNote.vue'
import { learnerChooses, LESSONS } from './tutorial/lessons.ts'
import { useTutorial } from './tutorial/tutorial.ts'

usePageTitle(() => t('learn.game'))
// It is played without a network, once it has opened.
void loadScenes()
const { playback, steps, lessons, wishes, sealed, play, goOn, restart } = useTutorial()
const { scene, playing } = playback
const page = useTemplateRef<HTMLElement>('page')

const step = computed(() => steps.value.at(-1))
const lesson = computed(() => lessons.value.at(-1))
const over = computed(() => step.value?.position.phase === 'finished')
const choosing = computed(
  () => !!step.value && learnerChooses(step.value) && !sealed.value && !playing.value,
)
const waiting = computed(() => !!lesson.value && !choosing.value && !playing.value)
const said = computed(() => {
  if (sealed.value && !lesson.value) return t('learn.sealed')
  return step.value ? coaching(step.value, lesson.value) : ''
})
const ahead = computed((): Ahead | undefined => {
  if (!step.value || lesson.value !== 'sealing') return undefined
  const { position } = step.value
  return {
    chooser: LEARNER,
    position,
    moves: candidates(position, LEARNER),
    listed: wishes.value,
    question: t('learn.list'),
    tap: (move) => (wishes.value = tapped(position, LEARNER, wishes.value, move)),
  }
})
const progress = computed(() =>
  over.value ? 1 : lessons.value.filter(Boolean).length / LESSONS.length,
)
const marks = computed(() => {
  const move = step.value && choosing.value && advice(step.value.position, LEARNER)
  return move ? { [moveKey(move)]: t('learn.advised') } : {}
})

// A lesson is read out with its Next button where it has one, and announced where it has none.
watch(
  step,
  () => {
    if (waiting.value) page.value?.querySelector<HTMLElement>('[data-go-on]')?.focus()
    else if (over.value || lesson.value) announce(said.value)
  },
  { flush: 'post' },
)
</script>

<template>
  <div ref="page" class="tutorial">
    <h1 class="sr-only">{{ t('learn.game') }}</h1>
    <GameBoard
      v-if="step"
      :step
      :scene
      :skippable="playing"
      v-bind="tutorialVoice()"
      :legal-moves="choosing ? legalMoves(step.position) : []"
      :marks
      :ahead
      @move="play"
      @cut="playback.cut"
      @skip="playback.skip"
    >
      <template #note><CoachNote :text="said" :progress :waiting @next="goOn" /></template>
      <template #result>
        <UiButton to="/" variant="primary" icon="play">{{ t('learn.playForReal') }}</UiButton>
      </template>
      <template #actions>
        <UiButton to="/rules" variant="quiet" icon="book">{{ t('learn.rules') }}</UiButton>
        <UiButton variant="quiet" icon="refresh" @click="restart">{{
          t('learn.restart')
        }}</UiButton>
      </template>
    </GameBoard>
  </div>
</template>

<style scoped>
.tutorial {
  max-width: 54rem;
  margin-inline: auto;
}
@media (min-width: 640px) {
  .tutorial {
    padding: var(--space-3) var(--space-4);
  }
}
</style>
