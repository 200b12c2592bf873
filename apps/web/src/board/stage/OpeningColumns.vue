<script setup lang="ts">
import FactionCard from '../FactionCard.vue'
import { useSitting } from '../sitting.ts'
import MoveChoice from './MoveChoice.vue'
import SignalTags from './SignalTags.vue'

const sitting = useSitting()
</script>

<template>
  <div class="columns">
    <template v-for="(cards, column) in sitting.position.columns" :key="column">
      <MoveChoice v-if="cards" :move="{ type: 'take-pair', column }">
        <span class="column lifts">
          <span v-for="(faction, n) in cards" :key="n" class="half">
            <FactionCard
              :faction
              :values="sitting.position.rules.cards[faction]"
              :data-spot="`column ${column} ${faction}`"
            />
            <SignalTags :faction />
          </span>
        </span>
      </MoveChoice>
      <span v-else class="column"><span class="card-gap" /><span class="card-gap" /></span>
    </template>
  </div>
</template>

<style scoped>
.columns {
  --card: clamp(50px, min(15cqw, 8dvh), 76px);
  display: flex;
  justify-content: center;
  gap: min(4cqw, var(--space-5));
  padding-top: var(--space-2);
}
.column {
  display: grid;
  gap: 3px;
  border-radius: var(--radius-sm);
}
.half {
  position: relative;
}
</style>
