<script setup lang="ts">
import type { Ending } from '@nobunaga/engine'
import NobunagaPortrait from '../NobunagaPortrait.vue'

const FLAKES = 18
const MOODS = { 'all-won': 'rage', 'some-won': 'frown', 'all-lost': 'gloat' } as const

/** Without an ending, the scores are still being counted. */
defineProps<{ ending: Ending | undefined; festive: boolean }>()
</script>

<template>
  <div :key="ending" class="banner on-lacquer" :class="[ending, { festive }]" :data-ending="ending">
    <span class="halo" />
    <template v-if="ending && festive">
      <i v-for="n in FLAKES" :key="n" :style="{ '--x': (n * 37) % 100, '--n': (n * 7) % FLAKES }" />
    </template>
    <NobunagaPortrait class="face" :mood="ending ? MOODS[ending] : 'calm'" />
    <h2><slot /></h2>
  </div>
</template>

<style scoped>
.banner {
  --face: clamp(44px, 11cqw, 84px);
  --pad: clamp(6px, 1.8cqw, 14px);
  --reach: min(36rem, 100cqw);
  position: relative;
  display: flex;
  align-items: center;
  gap: var(--space-3);
  padding: var(--pad) var(--space-3);
  overflow: hidden;
  border-radius: var(--radius);
  isolation: isolate;
  box-shadow: 0 0 0 1px var(--gold);
}
.face {
  font-size: var(--face);
}
h2 {
  flex: 1;
  min-width: 0;
  padding-left: var(--space-1);
  font-size: clamp(var(--text-lg), 4cqw, 2rem);
  line-height: 1.15;
  text-align: center;
  overflow-wrap: anywhere;
}
.halo {
  position: absolute;
  top: calc(50% - var(--reach));
  left: calc(var(--space-3) + var(--face) / 2 - var(--reach));
  z-index: -1;
  width: calc(2 * var(--reach));
  aspect-ratio: 1;
}
i {
  position: absolute;
  top: 0;
  left: calc(var(--x) * 1%);
  z-index: -1;
  width: 9px;
  height: 12px;
  opacity: 0;
  animation: fall 1900ms calc(var(--n) * 110ms) linear;
}
/* The sun comes out, and petals fall. */
.all-won {
  background: #e6c670;
  color: var(--card-ink);

  .halo {
    background: repeating-conic-gradient(#fff3c9a0 0 6deg, transparent 0 12deg);
  }
  i {
    border-radius: 100% 0;
    background: #d9475a;
  }
}
/* A divided field, under streamers. */
.some-won {
  --divide: calc(var(--face) * 1.15 + var(--space-3));
  background: linear-gradient(
    100deg,
    #1d1713 var(--divide),
    var(--gold) 0 calc(var(--divide) + 2px),
    #23407a 0
  );

  i {
    width: 4px;
    height: 18px;
    background: var(--gold);
  }
}
/* His fire, and its embers. */
.all-lost {
  .halo {
    background: radial-gradient(circle, #c2401c, #6e150e 7rem, transparent 30rem);
  }
  i {
    width: 4px;
    height: 4px;
    border-radius: 50%;
    background: #ffab4a;
    animation-direction: reverse;
  }
}
.festive {
  &[data-ending] h2 {
    animation: stamp 450ms var(--ease);
  }
  &.all-won .halo {
    animation: wheel 4s ease-out;
  }
  &.all-won .face {
    animation: shake 140ms 300ms 4;
  }
  &.all-lost :is(.halo, .face) {
    animation: loom 1100ms var(--ease);
  }
}
@keyframes stamp {
  from {
    opacity: 0.2;
    scale: 0.7;
  }
  60% {
    scale: 1.05;
  }
}
@keyframes wheel {
  from {
    rotate: -48deg;
  }
}
/* His face is an SVG, which a browser moves off its main thread only by `transform`. */
@keyframes shake {
  25% {
    transform: rotate(-9deg);
  }
  75% {
    transform: rotate(9deg);
  }
}
@keyframes loom {
  from {
    transform: scale(0.3);
  }
  60% {
    transform: scale(1.2);
  }
}
@keyframes fall {
  from {
    translate: 0 -20px;
  }
  15%,
  80% {
    opacity: 0.9;
  }
  to {
    translate: 30px 120px;
    rotate: 300deg;
  }
}
</style>
