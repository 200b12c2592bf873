<script setup lang="ts">
import { count, factionsIn, type Board } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import FactionChip from '../../board/FactionChip.vue'
import { glanceAt } from './glance.ts'

const { view, board } = defineProps<{ view: View; board: Board }>()
const plan = computed(() => board.nobunaga.plan)
/** Until Nobunaga has a card, what is on offer tells one game from another. */
const offer = computed(() =>
  board.phase === 'opening' ? board.columns.filter((pair) => pair !== null) : [board.market],
)
const glance = computed(() => glanceAt(view, board))
const figures = computed(() => {
  const { kind, mine, his } = glance.value
  const bounded = kind === 'bounds'
  return [
    ...(mine === undefined
      ? []
      : [t('board.forecast.mine', { points: bounded ? `≥${mine}` : mine })]),
    t('board.forecast.his', { points: bounded ? `≤${his}` : his }),
  ].join(' · ')
})
const side = computed(() => {
  const { kind, mine, his } = glance.value
  if (mine === undefined || kind === 'score') return undefined
  if (mine > his) return 'ahead'
  return kind === 'forecast' ? 'behind' : undefined
})
</script>

<template>
  <span class="small-board" data-small-board>
    <template v-if="plan.length > 0">
      <span class="part">
        <span class="caption">{{ t('board.plan') }}</span>
        <span class="cards">
          <FactionChip
            v-for="faction in factionsIn(plan)"
            :key="faction"
            :faction
            :count="count(plan, faction)"
          />
        </span>
      </span>
      <span class="part figures">
        <span class="caption">{{
          t(glance.kind === 'score' ? 'home.row.score' : 'home.row.forecast')
        }}</span>
        <b :class="side">{{ figures }}</b>
      </span>
    </template>
    <span v-else class="part">
      <span class="caption">{{ t('home.row.offer') }}</span>
      <span class="cards offer">
        <span v-for="(cards, column) in offer" :key="column" class="cards">
          <FactionChip v-for="(faction, place) in cards" :key="place" :faction />
        </span>
      </span>
    </span>
  </span>
</template>

<style scoped>
.small-board {
  display: flex;
  justify-content: space-between;
  gap: var(--space-2);
  padding: var(--space-1) var(--space-3) var(--space-2);
  border-radius: 0 0 var(--radius) var(--radius);
  background: var(--gold-wash);
  font-size: var(--text-sm);
}
.part {
  display: grid;
  align-content: start;
}
.caption {
  color: var(--ink-soft);
  font-size: var(--text-xs);
}
.cards {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
}
.offer {
  column-gap: var(--space-2);
}
.figures {
  flex: none;
  text-align: end;
}
.ahead {
  color: var(--good);
}
.behind {
  color: var(--bad);
}
</style>
