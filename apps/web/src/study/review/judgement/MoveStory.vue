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
const paragraphs = computed(() => {
  const { voice, review } = room
  if (!review) return []
  const told = { words, voice, steps: study.played }
  if (study.before) return choiceStory(told, review, props.move)
  return [marketStory(told, review, props.move) ?? []].flat()
})
const advice = computed(
  () => study.before && adviceOn(room.voice, room.swingAt(props.move), study.step.position),
)
</script>

<!-- The judge's words: before a move on the choice, and after it on the cards that it turned up. -->
<template>
  <p v-for="paragraph in paragraphs" :key="paragraph" data-story>{{ paragraph }}</p>
  <AdviceLink v-if="advice" :advice />
  <SealedNote
    v-if="hasCause(study.played[move]?.move ?? {}, 'sealed')"
    :move
    :marked="!!choice?.mark"
  />
</template>
