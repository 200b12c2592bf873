<script setup lang="ts">
import type { Attack } from '@nobunaga/engine'
import { refAutoReset } from '@vueuse/core'
import { watch } from 'vue'
import { t } from '../../base/words/i18n.ts'
import FactionCrest from '../art/FactionCrest.vue'
import AttackRanking from '../AttackRanking.vue'
import { prefersStillness, SCENE_MS } from '../pace.ts'
import { useSitting } from '../sitting.ts'
import { happeningOf } from '../steps.ts'
import { factionName, nameOf } from '../words/names.ts'

const sitting = useSitting()
const attack = refAutoReset<Attack | undefined>(undefined, SCENE_MS)

function end(): void {
  attack.value = undefined
}

watch(
  () => sitting.value.step.number,
  (now, before) => {
    end()
    if (now !== before + 1 || prefersStillness.value) return
    attack.value = happeningOf(sitting.value.step, 'attack')
  },
)
watch(
  () => sitting.value.chosen,
  (chosen) => chosen && end(),
)
</script>

<!-- It says nothing that the announcement and the log do not, so screen readers pass it by. -->
<template>
  <div
    v-if="attack"
    :key="sitting.step.number"
    class="scene on-lacquer"
    :style="{ '--field': `var(--${attack.faction})`, '--length': `${SCENE_MS}ms` }"
    aria-hidden="true"
    data-scene
    @click="end"
  >
    <div class="banner">
      <FactionCrest :faction="attack.faction" />
      <span>{{ factionName(attack.faction) }}</span>
    </div>
    <div class="field">
      <AttackRanking :attack :voice="sitting.voice" />
      <p class="next">
        {{ t('board.nextLeader', { name: nameOf(sitting.voice, attack.nextLeader) }) }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.scene {
  position: absolute;
  inset: 0;
  z-index: 2;
  display: flex;
  justify-content: center;
  gap: 4cqw;
  padding-inline: var(--space-4);
  overflow: hidden;
  background:
    radial-gradient(
      circle at 20% 0,
      color-mix(in srgb, var(--field) 40%, transparent),
      transparent 70%
    ),
    var(--black-lacquer);
  font-size: clamp(var(--text-sm), 2.6cqw, var(--text-lg));
  cursor: pointer;
  animation: curtain var(--length) both;
}
.banner {
  display: grid;
  flex: none;
  place-content: center;
  justify-items: center;
  gap: var(--space-2);
  width: 5.4em;
  height: min(88%, 12em);
  padding: 0 var(--space-1) 1em;
  background: var(--sheen), var(--field);
  font: 700 1em / 1.1 var(--font-display);
  text-align: center;
  clip-path: polygon(0 0, 100% 0, 100% 100%, 50% 88%, 0 100%);
  animation: unfurl 450ms var(--ease);
}
.banner .crest {
  font-size: 4em;
}
.field {
  flex: 0 1 20em;
  align-self: center;
  min-width: 0;
}
.field :deep(li) {
  animation: charge 350ms calc(250ms + var(--place) * 150ms) var(--ease) backwards;
}
.field :deep(.gain) {
  animation: stamp 300ms calc(1000ms + var(--place) * 120ms) var(--ease) backwards;
}
.next {
  overflow-wrap: anywhere;
  margin-top: var(--space-1);
  color: var(--gold-ink);
  animation: charge 350ms 1500ms var(--ease) backwards;
}
@keyframes curtain {
  0%,
  100% {
    opacity: 0;
  }
  4%,
  94% {
    opacity: 1;
  }
}
@keyframes unfurl {
  from {
    translate: 0 -100%;
  }
}
@keyframes charge {
  from {
    opacity: 0;
    translate: 3em;
  }
}
@keyframes stamp {
  from {
    opacity: 0;
    scale: 2.5;
  }
}
</style>
