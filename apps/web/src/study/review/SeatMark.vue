<script setup lang="ts">
import type { Contender } from '@nobunaga/engine'
import { computed } from 'vue'
import FactionCrest from '../../board/art/FactionCrest.vue'
import type { Voice } from '../../board/words/sentences.ts'

const { who, seats } = defineProps<{ who: Contender; seats: Voice['seats'] }>()

/** The first letter of the name, unless two players share theirs. */
const sign = computed(() => {
  const initials = seats.map(({ name }) => [...name.trim()][0]?.toUpperCase())
  if (who === 'nobunaga') return undefined
  return new Set(initials).size === seats.length ? initials[who] : String(who + 1)
})
</script>

<!-- It stands for a name in narrow places. The name itself is always there for screen readers. -->
<template>
  <span
    class="seat-mark"
    :style="{ background: who === 'nobunaga' ? 'var(--ink)' : `var(--seat-${who})` }"
    :data-sign="sign"
    aria-hidden="true"
  >
    <FactionCrest v-if="who === 'nobunaga'" faction="oda" />
  </span>
</template>

<style scoped>
.seat-mark {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 1.6em;
  height: 1.6em;
  border-radius: 50%;
  color: var(--surface);
  font-size: var(--text-xs);
  font-weight: 700;
  line-height: 1;
  vertical-align: middle;
}
[data-sign] {
  color: var(--card-ink);
  box-shadow: inset 0 0 0 1px;
}
[data-sign]::before {
  content: attr(data-sign);
}
</style>
