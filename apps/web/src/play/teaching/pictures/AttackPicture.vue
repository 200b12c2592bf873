<script setup lang="ts">
import { deal, previewAttack, type Faction } from '@nobunaga/engine'
import { computed } from 'vue'
import AttackRanking from '../../../board/AttackRanking.vue'
import { useCardTable } from '../card-table.ts'
import { SETUP, tutorialVoice } from '../deal.ts'
import CardRow from './CardRow.vue'

const props = defineProps<{
  /** How many Mōri each seat holds. */
  hands: readonly number[]
  plan: number
  leader: number
}>()
const table = useCardTable()

/** The engine ranks the example, so the picture cannot disagree with the game. */
const attack = computed(() => {
  const mori = (copies: number): Faction[] => Array<Faction>(copies).fill('mori')
  const players = props.hands.map((copies) => ({ hand: mori(copies), scored: [] }))
  const nobunaga = { plan: mori(props.plan), reserve: [], scored: [] }
  const rules = { ...SETUP.rules, cards: table.value }
  return previewAttack({ ...deal(SETUP), rules, players, nobunaga, leader: props.leader }, 'mori')
})
</script>

<template>
  <div class="attack">
    <slot><CardRow :cards="['mori']" /></slot>
    <AttackRanking class="ranks on-lacquer small" :attack :voice="tutorialVoice()" />
  </div>
</template>

<style scoped>
.attack {
  --card: min(17cqw, 76px);
  display: flex;
  align-items: center;
  gap: var(--space-3);
  width: min(100%, 24rem);
}
.ranks {
  flex: 1;
  min-width: 0;
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  box-shadow: 0 0 0 1px var(--gold);
}
</style>
