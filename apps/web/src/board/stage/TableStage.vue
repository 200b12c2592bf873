<script setup lang="ts">
import { scoringPlaces } from '@nobunaga/engine'
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import ScreenPainting from '../art/ScreenPainting.vue'
import { isImagined, useSitting } from '../sitting.ts'
import { phaseLabel } from '../words/names.ts'
import { prompt } from '../words/prompt.ts'
import BattleTargets from './BattleTargets.vue'
import MarketRow from './MarketRow.vue'
import OpeningColumns from './OpeningColumns.vue'
import SignalLines from './SignalLines.vue'

defineProps<{ unsent?: boolean }>()
const sitting = useSitting()
const position = computed(() => sitting.value.position)
const yours = computed(
  () => sitting.value.moves.length > 0 && sitting.value.chooser === position.value.turn,
)
</script>

<template>
  <div class="stage" :class="{ supposed: isImagined(sitting) }">
    <ScreenPainting />
    <div class="heading" tabindex="-1" data-prompt>
      <p class="phase">
        {{ isImagined(sitting) ? t('board.imagined') : phaseLabel(position) }}
        <template v-if="position.phase === 'battle' || position.phase === 'preparation'">
          · {{ t('board.topScore', { n: scoringPlaces(position.campaign) }) }}
        </template>
      </p>
      <h2 v-if="sitting.ahead?.question" class="streamer ahead">{{ sitting.ahead.question }}</h2>
      <h2 v-else-if="unsent">{{ t('board.ask.made') }}</h2>
      <h2 v-else-if="position.turn !== null && !sitting.stopped" :class="{ streamer: yours }">
        {{ prompt(sitting.voice, position, yours) }}
      </h2>
    </div>
    <OpeningColumns v-if="position.phase === 'opening'" />
    <MarketRow
      v-else-if="position.phase === 'preparation'"
      :key="`${position.campaign} ${position.round}`"
    />
    <BattleTargets v-else-if="position.phase === 'battle'" />
    <SignalLines />
    <slot />
    <slot name="scene" />
  </div>
</template>

<style scoped>
.stage {
  position: relative;
  display: grid;
  grid-template: auto 1fr / minmax(0, 1fr);
  align-items: center;
  gap: var(--space-2);
  min-height: 172px;
  padding: var(--space-1) var(--edge) var(--space-2);
  isolation: isolate;
  box-shadow:
    0 -1px var(--gold),
    0 1px var(--gold);
}
.heading {
  display: grid;
  justify-items: center;
  gap: 2px;
  text-align: center;
}
.phase {
  color: var(--ink-soft);
  font-size: var(--text-xs);
  font-weight: 600;
}
h2 {
  max-width: 100%;
  padding: 2px var(--space-4);
  font-size: var(--text-md);
  overflow-wrap: anywhere;
}
/* Swallow-tailed. */
.streamer {
  padding-inline: var(--space-5);
  background: var(--lacquer);
  color: var(--on-lacquer);
  clip-path: polygon(0 0, 100% 0, calc(100% - 9px) 50%, 100% 100%, 0 100%, 9px 50%);
}
.ahead {
  background: var(--black-lacquer);
  color: #ecd28a;
}
/* A case that has not come about. */
.supposed h2 {
  font-size: var(--text-sm);
}
/* As high as the fullest case, so that the buttons below stay put while paging. */
.stage.supposed {
  min-height: 258px;
}
@media (min-height: 760px) {
  .stage {
    min-height: 230px;
    padding-block: var(--space-3);
  }
}
@container board (min-width: 600px) {
  .stage {
    min-height: clamp(220px, 32dvh, 300px);
    padding-block: var(--space-3);
  }
  .phase {
    font-size: var(--text-sm);
  }
  h2,
  .supposed h2 {
    font-size: var(--text-lg);
  }
}
</style>
