<script setup lang="ts">
import { unseenText, wishesOf } from '@nobunaga/words/review'
import { computed } from 'vue'
import { t, words } from '../../../base/words/i18n.ts'
import { useRoom } from '../study/room.ts'

/** `move` counts from 1. */
const props = defineProps<{ move: number; marked: boolean }>()
const room = useRoom()
const told = computed(() => ({
  words,
  voice: room.voice,
  steps: room.study.played,
  lists: room.lists,
}))
const list = computed(() => room.lists.find(({ move }) => move === props.move))
const unseen = computed(() => props.marked && unseenText(told.value, props.move))
</script>

<template>
  <div class="small" data-sealed-note>
    <p>{{ t(list ? 'review.sealed.yours' : 'review.sealed.theirs') }}</p>
    <ol v-if="list">
      <li v-for="(wish, n) in wishesOf(told, list)" :key="n">{{ wish }}</li>
    </ol>
    <p v-if="unseen">{{ unseen }}</p>
  </div>
</template>

<style scoped>
ol {
  margin-block: var(--space-1);
  padding-inline-start: var(--space-6);
}
</style>
