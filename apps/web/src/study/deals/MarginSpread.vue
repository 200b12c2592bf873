<script setup lang="ts">
import type { DealResults } from '@nobunaga/protocol'
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import { barsOf } from './spread.ts'
import { signed } from './words.ts'

const { spread, own } = defineProps<{ spread: DealResults['spread']; own: number | null }>()
const bars = computed(() => {
  const all = barsOf(spread)
  const most = Math.max(...all.map(({ players }) => players))
  return all.toReversed().map(({ from, to, players }) => ({
    players,
    range:
      from === to ? signed(to) : t('deals.everyone.range', { from: signed(from), to: signed(to) }),
    share: players / most,
    isAhead: from > 0,
    isOwn: own !== null && from <= own && own <= to,
  }))
})
</script>

<template>
  <table class="data-table small">
    <thead class="muted">
      <tr>
        <th scope="col">{{ t('deals.everyone.margin') }}</th>
        <th scope="col">{{ t('deals.everyone.players') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="bar in bars" :key="bar.range" :class="{ ahead: bar.isAhead, own: bar.isOwn }">
        <th scope="row">{{ bar.range }}</th>
        <td>
          <span v-if="bar.players > 0" class="bar" :style="{ '--share': bar.share }" />
          <span :class="{ muted: bar.players === 0 }">{{ bar.players }}</span>
          <span v-if="bar.isOwn">{{ `← ${t('deals.friends.you')}` }}</span>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
th {
  text-align: start;
  white-space: nowrap;
}
th:first-child {
  width: 1%;
  padding-inline-end: var(--space-3);
  text-align: end;
}
td {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  white-space: nowrap;
}
.bar {
  width: calc(var(--share) * (100% - 7em));
  min-width: 2px;
  height: 0.9em;
  border-radius: 2px;
  background: var(--line-strong);
}
.ahead .bar {
  background: var(--gold);
}
.own {
  font-weight: 700;
}
</style>
