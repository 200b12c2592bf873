<script setup lang="ts">
import { factionsIn, previewAttack } from '@nobunaga/engine'
import { computed } from 'vue'
import { t } from '../../base/words/i18n.ts'
import FactionCard from '../FactionCard.vue'
import FactionChip from '../FactionChip.vue'
import { isCramped } from '../pace.ts'
import { asChooser, leadDiffers, useSitting } from '../sitting.ts'
import { paragraph } from '../words/names.ts'
import AttackPreview from './AttackPreview.vue'
import MoveChoice from './MoveChoice.vue'
import SignalTags from './SignalTags.vue'

const sitting = useSitting()
const attacks = computed(() => {
  const position = asChooser(sitting.value)
  return factionsIn(position.nobunaga.plan).map((faction) => previewAttack(position, faction))
})
const worth = computed(() => {
  const { counted, moves, position, chooser } = sitting.value
  if (!counted || moves.length < 2) return undefined
  return leadDiffers(position, chooser) ? 'differs' : 'same'
})
/** Three rows would push the hand off a small phone. */
const many = computed(() => isCramped.value && attacks.value.length > 4)
</script>

<template>
  <div class="targets" :class="{ many }">
    <MoveChoice
      v-for="attack in attacks"
      :key="attack.faction"
      class="target"
      :move="{ type: 'attack', faction: attack.faction }"
    >
      <FactionChip v-if="many" :faction="attack.faction" named />
      <FactionCard
        v-else
        :faction="attack.faction"
        :values="sitting.position.rules.cards[attack.faction]"
      />
      <AttackPreview :attack :worth="worth === 'differs'" />
      <SignalTags :faction="attack.faction" />
    </MoveChoice>
    <!-- Whoever lists targets reads this in the list's bar. -->
    <p v-if="worth && !sitting.ahead" class="legend" data-lead-legend>
      {{ paragraph([t('board.lead.all'), t(`board.lead.${worth}`)]) }}
    </p>
  </div>
</template>

<style scoped>
.targets {
  --card: 42px;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-1);
}
.target {
  /* The one corner that holds no figure. */
  --signals-at: auto 2px -7px auto;
  --signals-flow: row;
  --signals-room: 90%;
  display: flex;
  align-items: center;
  gap: 6px;
  width: calc(50% - 2px);
  padding: var(--space-1);
  background: var(--surface);
  box-shadow:
    0 0 0 1px var(--line),
    var(--shadow);
}
.legend {
  width: 100%;
  font-size: var(--text-xs);
  line-height: 1.2;
  text-align: center;
}
.many .target {
  flex-direction: column;
  align-items: stretch;
  gap: 1px;
  width: calc(33.3% - 3px);
  padding: 2px 3px;
}
.target > .faction-chip {
  font-size: var(--text-xs);
}
.target :deep(.list-mark) {
  top: -8px;
  right: auto;
  left: -6px;
}
.many .target :deep(.list-mark) {
  right: -4px;
  left: auto;
}
button.target {
  box-shadow:
    0 0 0 1px var(--line-strong),
    var(--shadow);
}
.target[aria-pressed='true'] {
  box-shadow:
    0 0 0 3px var(--accent),
    var(--shadow);
}
@container board (min-width: 600px) {
  .targets {
    --card: 60px;
    gap: var(--space-3);
  }
  .target {
    gap: var(--space-2);
    width: calc(33.3% - var(--space-2));
    padding: var(--space-2);
  }
}
</style>
