<script setup lang="ts">
import { hasCause } from '@nobunaga/engine'
import { choiceStory, marketStory } from '@nobunaga/words/review'
import { computed } from 'vue'
import AdviceLink from '../../learn/advice/AdviceLink.vue'
import { words } from '../../../base/words/i18n.ts'
import { useRoom } from '../study/room.ts'
import { adviceOn } from './advice.ts'
import SealedNote from './SealedNote.vue'

/** `move` counts from 1. */
const props = defineProps<{ move: number }>()
const room = useRoom()
const { study } = room
const choice = computed(() => room.review?.choices.find(({ move }) => move === props.move))
const story = computed(() => {
  const { voice, review } = room
  const tell = study.before ? choiceStory : marketStory
  return review && tell({ words, voice, steps: study.played }, review, props.move)
})
const advice = computed(() => study.before && adviceOn(room.swingAt(props.move)))
</script>

<!-- The judge's words: before a move on the choice, and after it on the cards that it turned up. -->
<template>
  <p v-if="story" data-story>{{ story }}</p>
  <AdviceLink v-if="advice" :advice />
  <SealedNote
    v-if="hasCause(study.played[move]?.move ?? {}, 'sealed')"
    :move
    :marked="!!choice?.mark"
  />
</template>
