<script setup lang="ts">
import type { Faction } from '@nobunaga/engine'
import UiName from '../../base/ui/UiName.vue'
import { t } from '../../base/words/i18n.ts'
import FactionCrest from '../art/FactionCrest.vue'
import { nameOf, type Voice } from '../words/names.ts'
import type { Troop } from './telling.ts'

/** The cards that fan out behind the one with the number. */
const MOST_BEHIND = 4

defineProps<{ troop: Troop; faction: Faction; voice: Voice }>()
</script>

<template>
  <div class="troop" :class="{ out: troop.out, tied: troop.tied, his: troop.who === 'nobunaga' }">
    <UiName class="name" :name="nameOf(voice, troop.who)" :among="voice.seats" />
    <div class="cards">
      <div v-if="troop.cards === undefined" key="back" class="card back">
        <FactionCrest faction="oda" />
      </div>
      <template v-else>
        <div
          v-for="n in Math.min(Math.max(troop.cards - 1, 0), MOST_BEHIND)"
          :key="n"
          class="card behind"
          :style="{ rotate: `${(n % 2 ? -8 : 8) * Math.ceil(n / 2)}deg` }"
        />
        <div class="card face" :class="{ none: troop.cards === 0 }" data-cards>
          <FactionCrest v-if="troop.cards > 0" :faction />
          <b>{{ troop.cards }}</b>
        </div>
      </template>
      <b v-if="troop.place" class="place">{{ troop.place }}</b>
    </div>
    <b v-if="troop.points !== undefined" class="gain" data-gain>+{{ troop.points }}</b>
    <span v-else-if="troop.tied" class="tie">{{ t('board.tie') }}</span>
  </div>
</template>

<style scoped>
.troop {
  display: grid;
  grid-template: 1.4em 4.1em 1.6em / minmax(0, 1fr);
  place-items: center;
  padding: 1.5em 1px 0;
}
.name {
  max-width: 100%;
  font-size: max(var(--text-min), 0.85em);
  font-weight: 700;
}
.his .name {
  color: var(--gold-ink);
}
.cards {
  position: relative;
  width: 2.7em;
  height: 3.7em;
  transition:
    opacity 300ms,
    scale 300ms var(--ease);
}
.out .cards {
  opacity: 0.45;
  scale: 0.85;
}
.card {
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  justify-items: center;
  border: 0.14em solid var(--card-paper);
  border-radius: 0.35em;
  background: var(--sheen), var(--field);
  color: var(--on-lacquer);
  box-shadow: var(--shadow-card);
}
.card .crest {
  font-size: 1.45em;
}
.back {
  border-color: var(--gold);
  background: var(--surface);
  color: var(--gold);
}
.face {
  animation: turn 260ms var(--ease);
}
.face b {
  font: 700 1.5em / 1.05 var(--font-display);
}
.none {
  border: 1px dashed var(--line-strong);
  background: none;
  color: var(--ink-soft);
  box-shadow: none;
}
.behind {
  transform-origin: 50% 95%;
  animation: fan 260ms 120ms var(--ease) backwards;
}
.place {
  position: absolute;
  top: -0.2em;
  left: -0.65em;
  width: 1.35em;
  border-radius: 50%;
  background: var(--gold);
  color: var(--card-ink);
  font-size: max(var(--text-min), 0.85em);
  line-height: 1.35;
  text-align: center;
  animation: stamp 260ms 300ms var(--ease) backwards;
}
.gain {
  color: var(--gold-ink);
  font: 700 1.6em / 1 var(--font-display);
  animation: stamp 320ms var(--ease);
}
.tie {
  color: var(--bad-on-lacquer);
  font-weight: 700;
}
.tied:not(.out) .cards {
  animation: clash 160ms 380ms 2;
}
@keyframes turn {
  from {
    scale: 0 1.35;
  }
  55% {
    scale: 1.2;
  }
}
@keyframes fan {
  from {
    opacity: 0;
    rotate: 0deg;
  }
}
@keyframes stamp {
  from {
    opacity: 0;
    scale: 3;
  }
}
@keyframes clash {
  25% {
    rotate: -7deg;
  }
  75% {
    rotate: 7deg;
  }
}
</style>
