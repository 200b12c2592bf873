<script setup lang="ts">
import type { Faction } from '@nobunaga/engine'
import { computed } from 'vue'
import UiIcon from '../../base/ui/UiIcon.vue'
import UiName from '../../base/ui/UiName.vue'
import { SAY_ICONS, useChoruses } from '../signals.ts'
import { useSitting } from '../sitting.ts'

const { faction } = defineProps<{ faction: Faction }>()
const all = useChoruses()
const sitting = useSitting()
const players = computed(() => sitting.value.voice.seats)
const here = computed(() => all.value.filter((chorus) => chorus.faction === faction))
</script>

<!-- A card has room for one name to a signal. The lines under the market have them all. -->
<template>
  <span v-if="here.length > 0" class="signal-tags" aria-hidden="true" :data-signal-tags="faction">
    <span v-for="{ say, seats } in here" :key="say" class="sign" :class="say">
      <UiIcon :name="SAY_ICONS[say]" />
      <UiName :name="players[seats[0]!]?.name ?? ''" :among="players" />
      <!-- On a card, "+1" would read as points. -->
      <UiIcon v-if="seats.length > 1" name="users" />
    </span>
  </span>
</template>

<style scoped>
.signal-tags {
  position: absolute;
  inset: var(--signals-at, 10px auto auto -2px);
  z-index: 1;
  display: flex;
  flex-direction: var(--signals-flow, column);
  align-items: start;
  max-width: var(--signals-room, calc(100% + 4px));
  font-size: clamp(11px, var(--card) / 7, 14px);
  font-weight: 700;
  line-height: 1.2;
  pointer-events: none;
}
.sign {
  display: flex;
  align-items: center;
  gap: 1px;
  min-width: 0;
  max-width: 100%;
  padding-inline: 1px 3px;
  border: 1px solid;
  border-radius: 0.7em;
  background: var(--surface);
  color: var(--ink);
  box-shadow: var(--shadow-card);
}
.want {
  color: var(--good);
}
.keep {
  color: var(--bad);
}
</style>
