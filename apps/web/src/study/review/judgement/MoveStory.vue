<script setup lang="ts">
import { hasCause } from '@nobunaga/engine'
import { choiceStory, lessonFor, marketStory } from '@nobunaga/words/review'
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
const lesson = computed(() => {
  const swing = study.before ? room.swingAt(props.move) : undefined
  return swing && lessonFor(room, swing, study.step.position) && paragraphs.value.at(-1)
})
const advice = computed(
  () => study.before && adviceOn(room.voice, room.swingAt(props.move), study.step.position),
)
</script>

<!-- The judge's words: before a move on the choice, and after it on the cards that it turned up. -->
<template>
  <p
    v-for="paragraph in paragraphs"
    :key="paragraph"
    :class="{ lesson: paragraph === lesson }"
    data-story
  >
    {{ paragraph }}
  </p>
  <AdviceLink v-if="advice" :advice />
  <SealedNote
    v-if="hasCause(study.played[move]?.move ?? {}, 'sealed')"
    :move
    :marked="!!choice?.mark"
  />
</template>

<style scoped>
/* A phone cannot hold the table and the whole reason, so the reason scrolls under its lesson. */
.lesson {
  position: sticky;
  bottom: calc(-1 * var(--space-3));
  margin-inline: calc(-1 * var(--space-3));
  padding: var(--space-1) var(--space-3);
  background: var(--gold-wash);
  font-weight: 700;
}
</style>
