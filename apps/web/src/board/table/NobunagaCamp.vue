<script setup lang="ts">
import { planSize, sorted, standing } from '@nobunaga/engine'
import { computed } from 'vue'
import { t } from '../../locales/i18n.ts'
import FactionCrest from '../FactionCrest.vue'
import NobunagaPortrait from '../NobunagaPortrait.vue'
import { useSitting } from '../sitting.ts'
import MiniCard from './MiniCard.vue'
import ScoreMark from './ScoreMark.vue'
import ScorePile from './ScorePile.vue'

const sitting = useSitting()
const position = computed(() => sitting.value.position)
const camp = computed(() => position.value.nobunaga)
const toCome = computed(() => {
  const { phase, players, round, rounds } = position.value
  if (phase === 'opening') return planSize(players.length)
  return phase === 'preparation' ? rounds - round + 1 : 0
})
</script>

<template>
  <div class="camp on-lacquer" role="group" :aria-label="t('board.nobunaga')">
    <FactionCrest class="watermark" faction="oda" />
    <NobunagaPortrait class="face" />
    <div class="title">
      <strong>{{ t('board.nobunaga') }}</strong>
      <ScorePile :cards="camp.scored" :label="t('board.pile')" spot="pile nobunaga" />
    </div>
    <div class="forces">
      <div
        v-if="position.phase !== 'finished'"
        class="force"
        role="group"
        :aria-label="t('board.plan')"
      >
        <span class="caption" aria-hidden="true">{{ t('board.plan') }}</span>
        <span class="cards" data-spot="plan">
          <MiniCard
            v-for="(faction, n) in sorted(camp.plan)"
            :key="n"
            :faction
            :data-spot="`plan ${faction}`"
          />
          <span v-for="n in toCome" :key="`gap ${n}`" class="gap" />
        </span>
      </div>
      <div
        v-if="camp.reserve.length"
        class="force reserve"
        role="group"
        :aria-label="t('board.reserve')"
      >
        <span class="caption" aria-hidden="true">{{ t('board.reserve') }}</span>
        <span class="cards" data-spot="reserve">
          <MiniCard
            v-for="(faction, n) in sorted(camp.reserve)"
            :key="n"
            :faction
            :data-spot="`reserve ${faction}`"
          />
        </span>
      </div>
    </div>
    <ScoreMark class="score" :score="standing(position).nobunaga" />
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
.force {
  display: flex;
  align-items: center;
  gap: var(--space-1);
}
.caption {
  max-width: 4.3em;
  color: var(--ink-soft);
  font-size: var(--text-xs);
  line-height: 1.1;
}
.cards {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
  min-height: calc(var(--mini) * 1.36);
}
.reserve .cards {
  --mini: 16px;
}
.gap {
  width: var(--mini);
  height: calc(var(--mini) * 1.36);
  border: 1px dashed var(--line-strong);
  border-radius: 3px;
}
@container board (min-width: 600px) {
  .camp {
    --mini: 34px;
    --pile: 13px;
    --score: var(--text-2xl);
    grid-template: 'face title forces score' auto / auto minmax(0, 10rem) minmax(0, 1fr) auto;
    gap: var(--space-4);
    padding-block: var(--space-3);
  }
  .face {
    font-size: 76px;
  }
  .title,
  .force {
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
  .caption {
    max-width: none;
  }
  .cards {
    gap: var(--space-1);
  }
  .reserve .cards {
    --mini: 26px;
  }
}
</style>
