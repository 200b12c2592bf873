<script setup lang="ts">
import { sorted, type Cards } from '@nobunaga/engine'
import { t } from '../../base/words/i18n.ts'
import MiniCard from './MiniCard.vue'

defineProps<{ place: 'plan' | 'reserve'; cards: Cards; toCome?: number }>()
</script>

<template>
  <div class="force" role="group" :aria-label="t(`board.${place}`)">
    <span class="caption" aria-hidden="true">{{ t(`board.${place}`) }}</span>
    <span class="cards" :data-spot="place">
      <MiniCard
        v-for="(faction, n) in sorted(cards)"
        :key="n"
        :faction
        :data-spot="`${place} ${faction}`"
      />
      <span v-for="n in toCome ?? 0" :key="`gap ${n}`" class="gap" />
    </span>
  </div>
</template>

<style scoped>
.force {
  display: flex;
  align-items: center;
  gap: var(--space-1);
}
.caption {
  max-width: 4.3em;
  color: var(--ink-soft);
  font-size: var(--text-xs);
  line-height: 1.1;
}
.cards {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
}
.gap {
  width: var(--mini);
  height: calc(var(--mini) * 1.36);
  border: 1px dashed var(--line-strong);
  border-radius: 3px;
}
@container board (min-width: 600px) {
  .force {
    flex-direction: column;
    align-items: start;
  }
  .caption {
    max-width: none;
  }
  .cards {
    gap: var(--space-1);
  }
}
</style>
