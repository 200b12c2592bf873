<script setup lang="ts">
import type { GameRecord } from '@nobunaga/engine'
import type { Mistake } from '@nobunaga/protocol'
import { inPoints, moveWords } from '@nobunaga/words/review'
import { computed } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import { stepsOf } from '../../board/steps.ts'
import LinkRow from '../../play/lists/LinkRow.vue'
import { t, words } from '../../base/words/i18n.ts'
import { gameText } from './words.ts'

const { example } = defineProps<{ example: Mistake & { cost: number } }>()
const params = { id: example.game }
const record = useFetched('GET /games/:id/record', { params }, { isFinal: () => true, aside: true })

function titleFrom(game: GameRecord | null): string {
  const n = example.move
  const before = game && stepsOf(game)[n - 1]
  const move = game?.moves[n - 1]
  if (!before || !move) return t('mistakes.progress.move', { n })
  return t('mistakes.progress.example', { n, did: moveWords(words, 'did', move, before.position) })
}
const title = computed(() => titleFrom(record.value))
</script>

<template>
  <LinkRow :to="`/games/${example.game}/review?before=${example.move}`" icon="alert" :title>
    {{ t('mistakes.progress.cost', { n: inPoints(example.cost) }) }}
    <template #badges>{{ gameText(example) }}</template>
  </LinkRow>
</template>
