<script setup lang="ts">
import { count, FACTIONS, factionsIn, playerAt, type Seat } from '@nobunaga/engine'
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import { useSitting } from '../sitting.ts'
import CardFan from './CardFan.vue'
import MiniCard from './MiniCard.vue'

const props = defineProps<{ seat: Seat; faceUp: boolean; near: boolean }>()
const sitting = useSitting()
const player = computed(() => playerAt(sitting.value.position, props.seat))
const hand = computed(() => player.value.hand)
</script>

<template>
  <div
    v-if="!faceUp"
    class="backs"
    role="img"
    :aria-label="t('board.handSize', { n: hand.length })"
    :data-spot="`hand ${seat}`"
  >
    <span v-for="n in hand.length" :key="n" class="back" />
    <span v-if="hand.length" class="size">{{ hand.length }}</span>
  </div>
  <div
    v-else
    :class="near ? 'held' : 'ranks'"
    role="group"
    :aria-label="t('board.hand')"
    :data-hand="seat"
    :data-spot="`hand ${seat}`"
  >
    <template v-if="near">
      <CardFan
        v-for="faction in factionsIn(hand)"
        :key="faction"
        :faction
        :copies="count(hand, faction)"
        :second="player.scored.includes(faction)"
        :data-spot="`hand ${seat} ${faction}`"
      />
      <span v-if="!hand.length" class="small muted">{{ t('board.handSize', { n: 0 }) }}</span>
    </template>
    <template v-for="faction in FACTIONS" v-else :key="faction">
      <MiniCard
        v-if="hand.includes(faction)"
        :faction
        :count="count(hand, faction)"
        :data-spot="`hand ${seat} ${faction}`"
      />
      <span v-else class="none" />
    </template>
  </div>
</template>

<style scoped>
.backs,
.ranks {
  display: flex;
  align-items: center;
  gap: 2px;
  width: calc(6 * var(--mini) + 10px);
  height: calc(var(--mini) * 1.36);
}
.none {
  width: var(--mini);
  height: 100%;
  border-radius: 3px;
  background: var(--sunken);
  opacity: 0.55;
}
.backs {
  gap: 0;
}
.back {
  flex: 0 1 9px;
  min-width: 0;
  height: 100%;
}
.back::before {
  content: '';
  display: block;
  width: var(--mini);
  height: 100%;
  border: 1px solid var(--gold);
  border-radius: 3px;
  background: radial-gradient(circle, var(--gold) 17%, var(--black-lacquer) 20%);
}
.size {
  margin-left: var(--mini);
  color: var(--ink-soft);
  font-size: var(--text-sm);
  font-weight: 600;
}
.held {
  --card: min(10.6cqw, clamp(40px, 6dvh, 56px));
  display: flex;
  align-items: center;
  justify-content: center;
  gap: min(2.6cqw, var(--space-4));
  min-height: calc(var(--card) * 1.42);
}
</style>
