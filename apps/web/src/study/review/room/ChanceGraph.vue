<script setup lang="ts">
import { contenders, roughPercent } from '@nobunaga/words/review'
import { computed } from 'vue'
import { nameOf } from '../../../board/words/sentences.ts'
import { t } from '../../../base/words/i18n.ts'
import UiName from '../../../base/ui/UiName.vue'
import SeatMark from '../SeatMark.vue'
import type { Figures } from '../study/options.ts'
import { useRoom } from '../study/room.ts'
import ChancePlot from './ChancePlot.vue'

const { figures } = defineProps<{ figures: Figures }>()
const room = useRoom()
const { study } = room
const outlook = computed(() => figures.outlookAt(study.at))
const when = computed(() => {
  if (study.before) return 'before'
  return study.detour.length ? 'inLine' : study.at ? 'after' : 'dealt'
})
</script>

<template>
  <section class="chances" data-chances>
    <h2>{{ t(`room.graph.${when}`, { n: study.move }) }}</h2>
    <ChancePlot class="plot" :figures />
    <ul class="legend plain-list">
      <li v-for="who in contenders(room.voice.seats)" :key="who">
        <SeatMark :who :seats="room.voice.seats" />
        <UiName :name="nameOf(room.voice, who)" />
        <b>{{ outlook ? roughPercent(outlook, who) : '…' }}</b>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.chances {
  padding: var(--space-2) var(--space-3);
  border-bottom: 1px solid var(--line);
  background: var(--surface);
  font-size: var(--text-xs);
}
h2 {
  font: 600 var(--text-xs) / 1.3 var(--font-body);
}
.legend {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
  align-content: center;
  gap: 1px var(--space-3);
}
li {
  display: flex;
  align-items: center;
  gap: var(--space-1);
}
b {
  margin-left: auto;
  font-variant-numeric: tabular-nums;
}
@media (min-width: 960px) {
  .chances {
    display: grid;
    grid-template: 'title legend' auto 'plot legend' 1fr / minmax(0, 1fr) 8.5rem;
    column-gap: var(--space-4);
  }
  .plot {
    grid-area: plot;
  }
  .legend {
    grid-area: legend;
  }
}
</style>
