<script setup lang="ts">
import type { Faction } from '@nobunaga/engine'
import { computed } from 'vue'
import UiIcon from '../../base/ui/UiIcon.vue'
import { SAY_ICONS, useChoruses } from '../signals.ts'

const { faction } = defineProps<{ faction: Faction }>()
const all = useChoruses()
const here = computed(() => all.value.filter((chorus) => chorus.faction === faction))
</script>

<!-- Beside the crest, where they cover nothing. The lines under the market say who gives them. -->
<template>
  <span v-if="here.length > 0" class="signal-tags" aria-hidden="true" :data-signal-tags="faction">
    <span v-for="{ say } in here" :key="say" class="sign" :class="say">
      <UiIcon :name="SAY_ICONS[say]" />
    </span>
  </span>
</template>

<style scoped>
.signal-tags {
  position: absolute;
  inset: var(--signals-at, 8px auto auto -2px);
  z-index: 1;
  display: flex;
  flex-direction: var(--signals-flow, column);
  font-size: clamp(11px, var(--card) / 6, 16px);
  pointer-events: none;
}
.sign {
  display: grid;
  place-content: center;
  width: 1.4em;
  height: 1.4em;
  border: 1px solid;
  border-radius: 50%;
  background: var(--surface);
  box-shadow: var(--shadow-card);
}
.sign + .sign {
  margin: var(--signals-overlap, -0.25em 0 0);
}
.want {
  color: var(--good);
}
.keep {
  color: var(--bad);
}
</style>
