<script setup lang="ts">
import type { Move } from '@nobunaga/engine'
import { computed } from 'vue'
import UiIcon from '../../base/ui/UiIcon.vue'
import { SAY_ICONS, useChoruses } from '../signals.ts'
import { useSitting } from '../sitting.ts'

const { move } = defineProps<{ move: Move }>()
const sitting = useSitting()
const all = useChoruses()
const here = computed(() => {
  if (move.type === 'take-leader') return []
  const cards =
    move.type === 'take-pair' ? sitting.value.position.columns[move.column] : [move.faction]
  return all.value.filter(({ faction }) => cards?.includes(faction))
})
</script>

<!-- Who has put a signal on a card. The lines under the market say it in words. -->
<template>
  <span v-if="here.length > 0" class="tags" :class="move.type" aria-hidden="true" data-signal-tags>
    <span v-for="{ faction, say, seats } in here" :key="faction + say" class="tag" :class="say">
      <UiIcon :name="SAY_ICONS[say]" />
      <bdi>{{ sitting.voice.seats[seats[0] ?? 0]?.name }}</bdi>
      <template v-if="seats.length > 1">+{{ seats.length - 1 }}</template>
    </span>
  </span>
</template>

<style scoped>
.tags {
  position: absolute;
  inset: 13px -2px auto;
  z-index: 1;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  gap: 1px;
  pointer-events: none;
}
.attack {
  inset: -9px 2px auto 22px;
  display: flex;
  justify-content: end;
}
.tag {
  display: flex;
  align-items: center;
  gap: 1px;
  min-width: 0;
  max-width: 100%;
  padding-inline: 2px 4px;
  border: 1px solid;
  border-radius: 1em;
  background: var(--surface);
  font-size: var(--text-xs);
  font-weight: 700;
  line-height: 1.2;
  box-shadow: var(--shadow-card);
}
.want {
  color: var(--good);
}
.keep {
  color: var(--bad);
}
bdi {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
