<script setup lang="ts">
import { FACTIONS, type Faction } from '@nobunaga/engine'
import FactionChip from '../../board/FactionChip.vue'
import { factionName } from '../../board/words/sentences.ts'
import { t } from '../../base/words/i18n.ts'
import { CARD_FIGURES, type CardFigure } from './printed-values.ts'

defineSlots<{ default(cell: { faction: Faction; field: CardFigure }): unknown }>()
</script>

<template>
  <table class="data-table ruled small">
    <thead>
      <tr>
        <th scope="col">{{ t('values.faction') }}</th>
        <th v-for="field in CARD_FIGURES" :key="field" scope="col" class="figure">
          {{ t(`values.${field}`) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="faction in FACTIONS" :key="faction">
        <th scope="row">
          <span class="faction"
            ><FactionChip :faction aria-hidden="true" />{{ factionName(faction) }}</span
          >
        </th>
        <td v-for="field in CARD_FIGURES" :key="field" class="figure"><slot :faction :field /></td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
th,
td {
  padding: var(--space-1) 2px;
  text-align: start;
}
th {
  font-weight: 700;
}
thead {
  color: var(--ink-soft);
}
.faction {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}
.figure {
  width: 20%;
  text-align: center;
}
</style>
