<script setup lang="ts">
import type { Attack } from '@nobunaga/engine'
import { t } from '../base/words/i18n.ts'
import UiName from '../base/ui/UiName.vue'
import FactionChip from './FactionChip.vue'
import { nameOf, type Voice } from './words/names.ts'
import { tieLoser } from './words/reasons.ts'

defineProps<{ attack: Attack; voice: Voice }>()
</script>

<template>
  <ol class="attack-ranking plain-list">
    <li
      v-for="(rank, place) in attack.ranking"
      :key="rank.who"
      :class="{ out: !rank.scored }"
      :style="{ '--place': place }"
    >
      <span class="place">{{ place + 1 }}</span>
      <UiName :name="nameOf(voice, rank.who)" :among="voice.seats" />
      <FactionChip v-if="rank.who === attack.seat" faction="leader" />
      <span class="troops" role="img" :aria-label="`×${rank.strength}`">
        <FactionChip v-for="n in rank.strength" :key="n" :faction="attack.faction" />
      </span>
      <b v-if="rank.scored" class="gain" data-gain>+{{ rank.points }}</b>
      <span v-else class="gain">{{ rank === tieLoser(attack) ? t('board.tie') : '–' }}</span>
    </li>
  </ol>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  font-weight: 600;
}
.out {
  color: var(--ink-soft);
  font-weight: 400;
}
/* The line under the last place that scores. */
li:not(.out) + .out {
  margin-top: 2px;
  padding-top: 2px;
  border-top: 1px dashed var(--line-strong);
}
.place {
  color: var(--ink-soft);
  font-family: var(--font-display);
}
.faction-chip {
  font-size: max(0.8em, var(--text-min));
}
.troops {
  display: flex;
  gap: 2px;
  margin-left: auto;
}
.gain {
  flex: none;
  min-width: 2em;
  text-align: end;
}
b {
  color: var(--gold-ink);
}
</style>
