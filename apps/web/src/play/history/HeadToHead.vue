<script setup lang="ts">
import type { HeadToHead } from '@nobunaga/protocol'
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import UiName from '../../base/ui/UiName.vue'

const { figures, name, other } = defineProps<{ figures: HeadToHead; name: string; other: string }>()

const summary = computed(() => {
  const { games, asRivals, bothWon, ahead, behind, lead } = figures
  const points = Math.abs(Number(lead?.toFixed(1)))
  const ties = asRivals - ahead - behind
  return [
    t('ratings.versus.games', { n: games }),
    ...(bothWon > 0 ? [t('ratings.versus.bothWon', { n: bothWon })] : []),
    ...(asRivals > 0 && asRivals < games ? [t('ratings.versus.asRivals', { n: asRivals })] : []),
    ...(ties > 0 ? [t('ratings.versus.ties', { n: ties })] : []),
    ...(points
      ? [t('ratings.versus.lead', { name: Number(lead) > 0 ? name : other, n: points })]
      : []),
  ].join(' · ')
})
</script>

<template>
  <p v-if="figures.games === 0" class="muted">{{ t('ratings.versus.none') }}</p>
  <table v-else class="data-table ruled" data-head-to-head>
    <caption class="small muted">
      {{
        summary
      }}
    </caption>
    <thead>
      <tr>
        <td />
        <th scope="col"><UiName :name /></th>
        <th scope="col"><UiName :name="other" /></th>
      </tr>
    </thead>
    <tbody>
      <tr v-if="figures.asRivals > 0">
        <th scope="row" class="small muted">{{ t('ratings.versus.ahead') }}</th>
        <td>{{ figures.ahead }}</td>
        <td>{{ figures.behind }}</td>
      </tr>
      <tr>
        <th scope="row" class="small muted">{{ t('ratings.versus.won') }}</th>
        <td>{{ figures.won }}</td>
        <td>{{ figures.otherWon }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  table-layout: fixed;
  text-align: center;
}
thead {
  font-weight: 700;
}
tbody th {
  text-align: start;
}
tbody td {
  padding: var(--space-1);
  font: 700 var(--text-xl) var(--font-display);
}
</style>
