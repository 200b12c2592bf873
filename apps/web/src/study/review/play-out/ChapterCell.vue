<script setup lang="ts">
import type { Attack, Contender } from '@nobunaga/engine'
import { computed } from 'vue'
import AttackRanking from '../../../board/AttackRanking.vue'
import FactionChip from '../../../board/FactionChip.vue'
import { nameOf, type Voice } from '../../../board/words/names.ts'
import SeatMark from '../SeatMark.vue'
import type { Chapter } from './chapters.ts'

const { chapter, only } = defineProps<{
  chapter: Chapter
  voice: Voice
  only?: Contender[]
  telling?: Attack
}>()
const gains = computed(() => chapter.gains.filter(({ who }) => only?.includes(who) ?? true))
</script>

<template>
  <ul v-if="gains.length" class="gains plain-list">
    <li v-for="{ who, cards } in gains" :key="who">
      <SeatMark :who :seats="voice.seats" />
      <span class="sr-only">{{ nameOf(voice, who) }}</span>
      <span class="cards"
        ><FactionChip
          v-for="(faction, n) in cards"
          :key="n"
          :faction
          :named="!only && faction !== 'leader'"
      /></span>
    </li>
  </ul>
  <div
    v-for="attack in chapter.attacks"
    :key="attack.faction"
    class="attack"
    :class="{ telling: attack === telling }"
  >
    <template v-if="attack === telling">
      <FactionChip :faction="attack.faction" named />
      <AttackRanking :attack :voice data-telling />
    </template>
    <template v-else>
      <FactionChip :faction="attack.faction" />
      <template v-for="{ who, scored, points } in attack.ranking" :key="who">
        <span v-if="scored" class="scorer">
          <SeatMark :who :seats="voice.seats" />
          <span class="sr-only">{{ nameOf(voice, who) }}</span>
          +{{ points }}
        </span>
      </template>
    </template>
  </div>
</template>

<style scoped>
.gains,
.attack {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px var(--space-1);
  font-size: var(--text-xs);
}
.gains {
  column-gap: var(--space-2);
}
li,
.scorer {
  position: relative;
  display: flex;
  align-items: center;
  gap: 1px;
}
.cards {
  display: flex;
  flex-wrap: wrap;
  gap: 1px;
}
.attack:not(.telling) > .faction-chip {
  margin-right: var(--space-1);
}
.attack + .attack {
  margin-top: var(--space-1);
}
.telling {
  padding: 2px;
  border: 1px solid var(--gold);
  border-radius: var(--radius-sm);
}
.attack-ranking {
  width: 100%;
}
.attack-ranking :deep(li) {
  gap: 3px;
}
.attack-ranking :deep(.troops) {
  gap: 0;
}
.attack-ranking :deep(.place) {
  display: none;
}
</style>
