<script setup lang="ts">
import { count, FACTIONS, factionsIn } from '@nobunaga/engine'
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import { useSitting } from '../sitting.ts'
import CardFan from './CardFan.vue'

const props = defineProps<{ toCome: number }>()
const sitting = useSitting()
const camp = computed(() => sitting.value.position.nobunaga)
const factions = computed(() => factionsIn(camp.value.plan))
/** The row has one place for each faction. */
const gaps = computed(() => Math.min(props.toCome, FACTIONS.length - factions.value.length))
</script>

<template>
  <div class="plan" role="group" :aria-label="t('board.plan')">
    <span class="caption" aria-hidden="true">{{ t('board.plan') }}</span>
    <span class="cards" data-spot="plan">
      <CardFan
        v-for="faction in factions"
        :key="faction"
        :faction
        :copies="count(camp.plan, faction)"
        :second="camp.scored.includes(faction)"
        :data-spot="`plan ${faction}`"
      />
      <span v-for="n in gaps" :key="n" class="card-gap" />
    </span>
  </div>
</template>

<style scoped>
.plan {
  --card: min(12cqw, clamp(46px, 7dvh, 64px));
  display: flex;
  align-items: center;
  gap: var(--space-1);
}
.caption {
  flex: none;
  width: 4.4em;
  font-size: var(--text-xs);
  font-weight: 600;
  line-height: 1.15;
}
.caption:not(:lang(en)) {
  width: 2.3em;
  margin-inline: 6px;
}
.cards {
  display: flex;
  gap: min(1.4cqw, var(--space-2));
  min-height: calc(var(--card) * 1.42);
}
@container board (min-width: 800px) {
  .plan {
    --card: clamp(46px, min(6.6cqw, 8dvh), 68px);
  }
}
</style>
