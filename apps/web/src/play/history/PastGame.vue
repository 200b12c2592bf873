<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { signed } from '../../board/words/names.ts'
import { gameTitle } from '../games/title.ts'
import GameMarks from '../lists/GameMarks.vue'
import LinkRow from '../lists/LinkRow.vue'
import SeasonMark from '../lists/SeasonMark.vue'
import ResultMarks from '../lists/ResultMarks.vue'
import { language, listOf, t } from '../../base/words/i18n.ts'
import UiBadge from '../../base/ui/UiBadge.vue'

const props = defineProps<{ view: View }>()

/** Of several seats on one device, the account's own counts. */
const own = computed(() => {
  const { players, result } = props.view
  const seat = players.findIndex(({ yours, guest }) => yours && !guest)
  if (!result || seat < 0) return undefined
  return {
    won: result.winners.includes(seat),
    margin: (result.scores[seat] ?? 0) - result.nobunaga,
  }
})

const lines = computed(() => {
  const { endedAt, result, players } = props.view
  if (!result || !endedAt) return [t('history.unfinished')]
  const day = new Date(endedAt).toLocaleDateString(language.value, { dateStyle: 'medium' })
  const winners = players.filter((_, seat) => result.winners.includes(seat))
  const verdict =
    winners.length > 0
      ? t('history.winners', { names: listOf(winners.map(({ name }) => name)) })
      : t('history.results.nobunaga')
  const scores = [
    { name: t('board.nobunaga'), points: result.nobunaga },
    ...players.map(({ name }, seat) => ({ name, points: result.scores[seat] ?? 0 })),
  ].sort((a, b) => b.points - a.points)
  return [`${day} · ${verdict}`, scores.map((score) => t('history.score', score)).join(' · ')]
})
</script>

<template>
  <LinkRow
    :to="`/games/${view.id}/review`"
    :title="gameTitle(view)"
    :icon="own?.won ? 'star' : 'chart'"
  >
    <span v-for="line in lines" :key="line" class="line">{{ line }}</span>
    <template #badges>
      <UiBadge v-if="own" :tone="own.won ? 'good' : 'plain'">
        {{ t(own.won ? 'history.results.won' : 'history.results.lost') }}
      </UiBadge>
      <span v-if="own" class="small muted">{{
        t('history.margin', { points: signed(own.margin) })
      }}</span>
      <UiBadge v-if="view.imported" icon="users">{{ t('records.atTable') }}</UiBadge>
      <slot />
      <SeasonMark :view />
      <GameMarks v-if="own" :view />
      <ResultMarks :view />
    </template>
  </LinkRow>
</template>

<style scoped>
.line {
  display: block;
}
</style>
