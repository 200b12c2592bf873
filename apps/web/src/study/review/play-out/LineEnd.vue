<script setup lang="ts">
import type { TypicalLine, TypicalLines } from '@nobunaga/bots'
import { resultOf, type Contender, type Transition } from '@nobunaga/engine'
import { contenders } from '@nobunaga/words/review'
import { computed } from 'vue'
import { factionName, nameOf, verdict } from '../../../board/words/sentences.ts'
import { t } from '../../../base/words/i18n.ts'
import { useRoom } from '../study/room.ts'

const { line, score, followed, whole } = defineProps<{
  line: TypicalLine
  score: TypicalLines['score']
  followed: readonly Contender[]
  /** Both lines go to the end. Those that stop at different attacks have no totals to compare. */
  whole: boolean
}>()
const room = useRoom()
const { game } = line.steps.at(-1) as Transition

const scoring = computed(() => {
  if (!score) return undefined
  const faction = factionName(score.faction)
  if (!line.telling) return t('room.playOut.unattacked', { faction })
  const name = nameOf(room.voice, score.who)
  const rank = line.telling.ranking.find(({ who }) => who === score.who)
  return rank?.scored
    ? t('room.playOut.scored', { name, faction, points: rank.points })
    : t('room.playOut.missed', { name, faction })
})

const ending = computed(() => {
  if (!whole) return undefined
  const { scores, nobunaga } = resultOf(game)
  const listed = game.rules.victory === 'top-general' ? contenders(room.voice.seats) : followed
  const totals = listed.map(
    (who) => `${nameOf(room.voice, who)} ${who === 'nobunaga' ? nobunaga : scores[who]}`,
  )
  return { verdict: verdict(room.voice, game), totals: totals.join(' · ') }
})
</script>

<template>
  <div data-line-end>
    <p v-if="scoring">
      <b>{{ scoring }}</b>
    </p>
    <template v-if="ending">
      <p>{{ ending.verdict }}</p>
      <p class="totals">{{ ending.totals }}</p>
    </template>
  </div>
</template>

<style scoped>
.totals {
  font-size: var(--text-xs);
}
</style>
