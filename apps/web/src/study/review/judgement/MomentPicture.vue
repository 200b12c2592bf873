<script setup lang="ts">
import type { Swing } from '@nobunaga/bots'
import { legalMoves, sameMove, type Faction, type Position } from '@nobunaga/engine'
import { cardsOf } from '@nobunaga/words/review'
import { computed } from 'vue'
import FactionChip from '../../../board/FactionChip.vue'

interface Pictured {
  readonly faction: Faction | 'leader'
  readonly passed?: boolean
}

/** `position` is the one before a choice, or the one that a market began. */
const { swing, position } = defineProps<{ swing: Swing; position: Position }>()

const cards = computed((): Pictured[] => {
  if (swing.type === 'cards') return swing.market.map((faction) => ({ faction }))
  return legalMoves(position).flatMap((move): Pictured[] => {
    const passed = !sameMove(move, swing.played)
    if (move.type === 'take-leader') return [{ faction: 'leader', passed }]
    return cardsOf(move, position).map((faction) => ({ faction, passed }))
  })
})
</script>

<!-- What was on offer, and what was chosen. The words beside it say the same. -->
<template>
  <span class="picture" aria-hidden="true" data-picture>
    <FactionChip
      v-for="({ faction, passed }, n) in cards"
      :key="n"
      :faction
      :class="{ passed, chosen: passed === false }"
    />
  </span>
</template>

<style scoped>
.picture {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  place-content: center;
  gap: 5px;
  width: 5.5rem;
  min-height: 3rem;
  padding: 6px 2px;
  border-radius: var(--radius);
  background: var(--sunken);
  font-size: 0.9rem;
}
.faction-chip {
  padding-block: 0.45em;
}
.passed {
  opacity: 0.55;
}
.chosen {
  outline: 2px solid var(--ink);
  outline-offset: 1px;
}
</style>
