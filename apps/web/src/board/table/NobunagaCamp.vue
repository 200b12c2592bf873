<script setup lang="ts">
import { forecast, planSize, resultOf } from '@nobunaga/engine'
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import { lazyPart } from '../../base/words/lazy-part.ts'
import FactionCrest from '../art/FactionCrest.vue'
import { moodOf } from '../mood.ts'
import NobunagaPortrait from '../NobunagaPortrait.vue'
import { showsForecast, useSitting } from '../sitting.ts'
import CampCards from './CampCards.vue'
import InvasionPlan from './InvasionPlan.vue'
import { useRemark } from './remark.ts'
import ScoreMark from './ScoreMark.vue'
import ScorePile from './ScorePile.vue'

const NobunagaRemark = lazyPart(() => import('./NobunagaRemark.vue'), ['remarks'])

defineProps<{
  /** The plan lies at full size. The slot goes below it. */
  large?: boolean
  speaks?: boolean
}>()
const sitting = useSitting()
const position = computed(() => sitting.value.position)
const camp = computed(() => position.value.nobunaga)
const toCome = computed(() => {
  const { phase, players, round, rounds } = position.value
  if (phase === 'opening') return planSize(players.length)
  return phase === 'preparation' ? rounds - round + 1 : 0
})
const mood = computed(() => {
  const { step, counted, voice } = sitting.value
  return moodOf(step.position, counted, voice.viewer)
})
const remark = useRemark(
  () => mood.value,
  () => sitting.value.step.number,
)
</script>

<template>
  <div class="camp on-lacquer" :class="{ large }" role="group" :aria-label="t('board.nobunaga')">
    <FactionCrest class="watermark" faction="oda" />
    <NobunagaPortrait class="face" :mood />
    <div class="title">
      <strong>{{ t('board.nobunaga') }}</strong>
      <ScorePile :cards="camp.scored" :label="t('board.pile')" spot="pile nobunaga" />
      <span v-if="position.rules.headStart > 0" class="head-start">
        {{ t('board.headStart', { n: position.rules.headStart }) }}
      </span>
    </div>
    <NobunagaRemark v-if="speaks && remark" :remark />
    <div class="forces">
      <InvasionPlan v-if="large" :to-come />
      <CampCards
        v-else-if="position.phase !== 'finished'"
        place="plan"
        :cards="camp.plan"
        :to-come
      />
      <CampCards v-if="camp.reserve.length" class="reserve" place="reserve" :cards="camp.reserve" />
    </div>
    <ScoreMark
      class="score"
      :score="resultOf(position).nobunaga"
      :forecast="showsForecast(sitting) ? forecast(position).nobunaga : undefined"
    />
    <div v-if="$slots.default" class="outcome"><slot /></div>
  </div>
</template>

<style scoped>
.camp {
  --mini: 21px;
  --score: var(--text-xl);
  position: relative;
  display: grid;
  grid-template:
    'face title score' auto
    'face forces forces' minmax(29px, auto) / auto minmax(0, 1fr) auto;
  align-items: center;
  gap: 2px var(--space-2);
  padding: var(--space-1) var(--edge) var(--space-2);
  overflow: hidden;
  box-shadow: inset 0 -2px var(--gold);
}
.watermark {
  position: absolute;
  top: -0.22em;
  right: -0.12em;
  color: var(--gold);
  font-size: 150px;
  opacity: 0.09;
}
.face {
  grid-area: face;
  font-size: 52px;
}
.title {
  display: flex;
  grid-area: title;
  align-items: center;
  gap: var(--space-1) var(--space-2);
}
strong {
  flex: none;
  font-family: var(--font-display);
  letter-spacing: 0.04em;
}
.head-start {
  flex: none;
  font-size: var(--text-xs);
}
.score {
  grid-area: score;
  color: var(--gold-ink);
}
.forces {
  display: flex;
  flex-wrap: wrap;
  grid-area: forces;
  gap: var(--space-1) var(--space-2);
}
.reserve {
  --mini: 16px;
}
.outcome {
  grid-column: 1 / -1;
}
@container board (min-width: 600px) {
  .camp {
    --mini: 34px;
    --pile: 13px;
    --score: var(--text-2xl);
    grid-template: 'face title forces score' auto / auto minmax(0, 10rem) minmax(0, 1fr) auto;
    gap: var(--space-2) var(--space-4);
    padding-block: var(--space-3);
  }
  .large {
    grid-template-columns: auto minmax(0, 8.5rem) minmax(0, 1fr) auto;
  }
  .face {
    font-size: 76px;
  }
  .title {
    flex-direction: column;
    align-items: start;
  }
  strong {
    font-size: var(--text-xl);
    line-height: 1.1;
  }
  .forces {
    column-gap: var(--space-5);
  }
  .reserve {
    --mini: 26px;
  }
}
@container board (max-width: 799px) {
  .large {
    grid-template:
      'face title score' auto
      'forces forces forces' auto / auto minmax(0, 1fr) auto;
    row-gap: 3px;
    padding-block: 2px 6px;
  }
  .large .title {
    flex-direction: row;
    align-items: center;
  }
  /* It reaches into the free room above the plan's caption. */
  .large .face {
    margin-bottom: -14px;
    font-size: 40px;
  }
}
</style>
