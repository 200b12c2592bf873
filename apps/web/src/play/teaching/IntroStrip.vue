<script setup lang="ts">
import { FACTIONS } from '@nobunaga/engine'
import LeaderCard from '../../board/LeaderCard.vue'
import { t } from '../../base/words/i18n.ts'
import AttackPicture from './pictures/AttackPicture.vue'
import CardRow from './pictures/CardRow.vue'
import PictureFrame from './pictures/PictureFrame.vue'
import RoundPicture from './pictures/RoundPicture.vue'
import SpeechBubble from './pictures/SpeechBubble.vue'

/** On a phone a `sliding` strip is one row, which leaves room for what follows it. */
defineProps<{ sliding?: boolean }>()

const PANELS = ['goal', 'round', 'attack', 'leader'] as const
</script>

<template>
  <ol class="strip plain-list" :class="{ sliding }" :tabindex="sliding ? 0 : undefined">
    <li v-for="(panel, n) in PANELS" :key="panel">
      <PictureFrame>
        <SpeechBubble :large="panel === 'goal'">{{ t(`learn.strip.${panel}.says`) }}</SpeechBubble>
        <CardRow v-if="panel === 'goal'" :cards="FACTIONS" aria-hidden="true" />
        <RoundPicture v-else-if="panel === 'round'" />
        <AttackPicture v-else-if="panel === 'attack'" :hands="[3, 1, 0]" :plan="2" :leader="2" />
        <AttackPicture v-else :hands="[2, 3, 0]" :plan="2" :leader="0"
          ><LeaderCard
        /></AttackPicture>
      </PictureFrame>
      <p class="caption">
        <span class="seal" aria-hidden="true">{{ '一二三四'[n] }}</span>
        {{ t(`learn.strip.${panel}.caption`) }}
      </p>
    </li>
  </ol>
</template>

<style scoped>
.strip {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
  gap: var(--space-4);
}
li {
  display: grid;
  grid-row: span 2;
  grid-template-rows: subgrid;
  gap: 0;
  overflow: hidden;
  border: 3px solid var(--black-lacquer);
  border-radius: var(--radius);
  background: var(--surface);
  box-shadow:
    0 0 0 1px var(--gold),
    var(--shadow);
}
li > :first-child {
  border-radius: 0;
}
.caption {
  display: flex;
  align-items: start;
  gap: var(--space-3);
  padding: var(--space-3);
}
.seal {
  padding: var(--space-1) 6px;
  border-radius: var(--radius-sm);
  background: var(--lacquer);
  color: var(--on-lacquer);
  font: 700 var(--text-md) / 1.25 var(--font-display);
}
.sliding {
  grid-template-columns: repeat(2, minmax(0, 1fr));
  font-size: var(--text-sm);
}
@media (max-width: 599px) {
  .sliding {
    grid-template-columns: repeat(4, 88%);
    gap: 0 var(--space-3);
    padding: 2px 2px var(--space-2);
    overflow-x: auto;
    scroll-snap-type: x mandatory;
  }
  .sliding > li {
    scroll-snap-align: center;
  }
}
</style>
