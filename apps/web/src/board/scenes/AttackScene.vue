<script setup lang="ts">
import { computed, watch } from 'vue'
import { sound } from '../../base/ui/sound.ts'
import FactionCrest from '../art/FactionCrest.vue'
import FactionChip from '../FactionChip.vue'
import type { Scene } from '../scene.ts'
import { happeningOf } from '../steps.ts'
import { factionName, type Voice } from '../words/names.ts'
import AttackTroop from './AttackTroop.vue'
import { captionAt, troopsAt } from './telling.ts'

const { scene, voice } = defineProps<{ scene: Scene; voice: Voice }>()
const attack = computed(() => happeningOf(scene.step, 'attack'))
const troops = computed(() => (attack.value ? troopsAt(scene, attack.value) : []))
const caption = computed(() => attack.value && captionAt(voice, scene.beat, attack.value))

watch(
  () => scene.beat,
  ({ kind }) => {
    if (kind === 'target') sound('strike')
    if (kind === 'hand') sound('card')
  },
  { immediate: true },
)
</script>

<!-- It says nothing that the announcement after it does not, so screen readers pass it by. -->
<template>
  <div
    v-if="attack"
    :key="scene.step.number"
    class="attack-scene on-lacquer"
    :style="{ '--field': `var(--${attack.faction})`, '--troops': troops.length }"
    :data-beat="scene.beat.kind"
    aria-hidden="true"
  >
    <div class="field">
      <FactionCrest class="watermark" :faction="attack.faction" />
      <div class="target">
        <FactionCrest :faction="attack.faction" />
        <span>{{ factionName(attack.faction) }}</span>
      </div>
      <div class="troops">
        <AttackTroop
          v-for="troop in troops"
          :key="troop.who"
          class="column"
          :style="{ translate: `${troop.column * 100}%` }"
          :troop
          :faction="attack.faction"
          :voice
        />
        <div
          class="column lead"
          :style="{ translate: `${(troops.find(({ leads }) => leads)?.column ?? 0) * 100}%` }"
        >
          <FactionChip faction="leader" />
        </div>
      </div>
      <div class="caption">
        <p :key="caption">{{ caption }}</p>
      </div>
    </div>
  </div>
</template>

<style scoped>
.attack-scene {
  position: absolute;
  inset: 0;
  z-index: 2;
  container-type: size;
  /* A beat lays out the scene alone, and not the page. */
  contain: strict;
  background:
    radial-gradient(
      ellipse at 50% 0,
      color-mix(in srgb, var(--field) 55%, transparent),
      transparent 75%
    ),
    var(--black-lacquer);
}
.field {
  display: grid;
  grid-template: 8.6em 2.7em / minmax(0, 1fr);
  align-content: center;
  height: 100%;
  font-size: clamp(12px, min(100cqw / var(--troops) / 4.9, 8cqh), 26px);
}
.watermark {
  position: absolute;
  inset: 0;
  margin: auto;
  font-size: 130cqh;
  opacity: 0.05;
}
.target {
  display: flex;
  grid-area: 1 / 1;
  align-items: center;
  align-self: center;
  justify-content: center;
  gap: 0.5em;
  padding-block: 0.45em;
  border-block: 2px solid var(--gold);
  background: var(--sheen), var(--field);
  color: var(--on-lacquer);
  font: 700 min(2.2em, 8cqw) / 1 var(--font-display);
  animation: slash 260ms var(--ease);
  transition: opacity 140ms;
}
/* One fades into the other, so the field is never empty. */
.attack-scene:not([data-beat='target']) .target,
[data-beat='target'] .troops {
  opacity: 0;
}
.target .crest {
  font-size: 2em;
  animation: strike 420ms 120ms var(--ease) backwards;
}
.target span {
  animation: rise 320ms 240ms var(--ease) backwards;
}
.troops {
  position: relative;
  grid-area: 1 / 1;
  justify-self: center;
  width: min(100% - 8px, var(--troops) * 7.5em);
  transition: opacity 140ms;
}
.column {
  position: absolute;
  inset-block: 0;
  width: calc(100% / var(--troops));
  transition: translate 480ms var(--ease);
  will-change: translate;
}
.lead {
  display: grid;
  place-content: start center;
}
.lead > .faction-chip {
  transform-origin: bottom;
  transition: scale 480ms var(--ease);
}
[data-beat='lead'] .lead > .faction-chip {
  scale: 1.35;
}
.caption {
  align-self: center;
  padding-inline: var(--space-3);
  color: var(--gold-ink);
  font: 700 min(1em, max(12px, 3.9cqw)) / 1.2 var(--font-display);
  text-align: center;
  overflow-wrap: anywhere;
}
.caption p {
  animation: rise 220ms var(--ease);
}
@keyframes slash {
  from {
    scale: 0 0.1;
  }
  50% {
    scale: 1 0.1;
  }
}
/* A browser moves an SVG off its main thread only by `transform`. */
@keyframes strike {
  from {
    opacity: 0;
    transform: scale(3) rotate(-25deg);
  }
}
@keyframes rise {
  from {
    opacity: 0;
    translate: 0 0.4em;
  }
}
</style>
