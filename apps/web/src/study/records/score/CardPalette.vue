<script setup lang="ts">
import { FACTIONS, type CardTable, type Faction } from '@nobunaga/engine'
import FactionCard from '../../../board/FactionCard.vue'
import { t } from '../../../base/words/i18n.ts'

/** Each faction keeps its place, so that the thumb learns it. */
defineProps<{ cards: CardTable; possible: readonly Faction[] }>()
defineEmits<{ turn: [faction: Faction] }>()
</script>

<template>
  <div class="palette" role="group" :aria-label="t('score.palette')">
    <button
      v-for="faction in FACTIONS"
      :key="faction"
      type="button"
      :disabled="!possible.includes(faction)"
      :data-turn="faction"
      data-quick
      @click="$emit('turn', faction)"
    >
      <FactionCard :faction :values="cards[faction]" />
    </button>
  </div>
</template>

<style scoped>
.palette {
  --card: min((100cqw - 2 * var(--edge)) / 6 - var(--space-1), 84px);
  position: sticky;
  bottom: 0;
  z-index: 2;
  display: flex;
  justify-content: center;
  gap: var(--space-1);
  padding: var(--space-2) var(--edge);
  background: var(--surface);
}
button {
  padding: 0;
  border: 0;
  border-radius: var(--radius-sm);
  background: none;
  touch-action: manipulation;
}
button:active {
  translate: 0 -3px;
}
button:disabled {
  opacity: 0.25;
}
</style>
