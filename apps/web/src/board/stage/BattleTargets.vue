<script setup lang="ts">
import { factionsIn, previewAttack } from '@nobunaga/engine'
import { computed } from 'vue'
import FactionCard from '../FactionCard.vue'
import FactionChip from '../FactionChip.vue'
import { isCramped } from '../pace.ts'
import { asChooser, useSitting } from '../sitting.ts'
import AttackPreview from './AttackPreview.vue'
import MoveChoice from './MoveChoice.vue'

const sitting = useSitting()
const attacks = computed(() => {
  const position = asChooser(sitting.value)
  return factionsIn(position.nobunaga.plan).map((faction) => previewAttack(position, faction))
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
      <AttackPreview :attack />
    </MoveChoice>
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
