<script setup lang="ts">
import { hasCause } from '@nobunaga/engine'
import { mainSwing, moveStory } from '@nobunaga/words/review'
import { computed } from 'vue'
import AdviceLink from '../../learn/advice/AdviceLink.vue'
import { t, words } from '../../../base/words/i18n.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import { useRoom } from '../study/room.ts'
import { adviceOn } from './advice.ts'
import SealedNote from './SealedNote.vue'

/** `move` counts from 1, and the board shows the position after it. */
const props = defineProps<{ move: number }>()
const room = useRoom()
const choice = computed(() => room.review?.choices.find(({ move }) => move === props.move))
const stories = computed(() => {
  const { voice, study, review } = room
  return review ? moveStory({ words, voice, steps: study.played }, review, props.move) : []
})
const swing = computed(() => room.review && mainSwing(room.voice, room.review, props.move))
const line = computed(() => swing.value?.line)
const advice = computed(() => adviceOn(swing.value))
</script>

<!-- The judge's words on a move of the game. The room has said what the move was, and its mark. -->
<template>
  <p v-for="story in stories" :key="story" data-story>{{ story }}</p>
  <UiButton v-if="line" icon="play" @click="room.playLine(move - 1, line.moves)">
    {{ t('review.why.show') }}
  </UiButton>
  <AdviceLink v-if="advice" :advice />
  <SealedNote
    v-if="hasCause(room.study.played[move]?.move ?? {}, 'sealed')"
    :move
    :marked="!!choice?.mark"
  />
</template>
