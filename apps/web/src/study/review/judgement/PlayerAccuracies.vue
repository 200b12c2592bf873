<script setup lang="ts">
import type { Seat } from '@nobunaga/engine'
import type { Performance } from '@nobunaga/protocol'
import { percent } from '@nobunaga/words/review'
import { computed } from 'vue'
import { moveLabel, nameOf } from '../../../board/words/names.ts'
import { t } from '../../../base/words/i18n.ts'
import UiName from '../../../base/ui/UiName.vue'
import UiPanel from '../../../base/ui/UiPanel.vue'
import { useRoom } from '../study/room.ts'

const { performances } = defineProps<{ performances: readonly Performance[] }>()
/** Whose game the summary tells. */
const seat = defineModel<Seat>({ required: true })
const room = useRoom()

const best = computed(() => {
  const found = performances[seat.value]?.best
  if (!found) return undefined
  const { choice, played, other } = found
  const before = room.study.played[choice.move - 1]?.position
  const figures = t('room.own.contrast', {
    chance: percent(played.win),
    other: moveLabel(other.move, before),
    otherChance: percent(other.win),
  })
  return { move: choice.move, label: moveLabel(played.move, before), figures }
})
</script>

<template>
  <UiPanel :title="t('room.own.everyone')">
    <div class="players">
      <button
        v-for="({ accuracy }, who) in performances"
        :key="who"
        type="button"
        :aria-pressed="who === seat"
        :style="{ '--seat': `var(--seat-${who})` }"
        @click="seat = who"
      >
        <UiName :name="nameOf(room.voice, who)" />
        <b>{{ accuracy === null ? '–' : percent(accuracy) }}</b>
      </button>
    </div>
    <div v-if="best" class="small" data-best>
      <h3>{{ t(seat === room.voice.viewer ? 'room.own.yourBest' : 'room.own.best') }}</h3>
      <a :href="room.linkTo(best.move)" @click.exact.prevent="room.show(best.move)">
        {{ t('review.moveN', { n: best.move }) }} {{ best.label }}
      </a>
      <p>{{ best.figures }}</p>
    </div>
  </UiPanel>
</template>

<style scoped>
h3 {
  color: var(--ink-soft);
  font: 600 var(--text-xs) / 1.6 var(--font-body);
}
a {
  display: block;
  align-content: center;
  min-height: var(--target);
}
.players {
  display: flex;
  gap: var(--space-1);
}
button {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, auto);
  justify-content: center;
  min-width: 0;
  min-height: var(--target);
  padding: var(--space-1) 2px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: linear-gradient(to top, var(--seat) 4px, transparent 0);
  font-size: var(--text-xs);
}
[aria-pressed='true'] {
  background: var(--seat);
  color: var(--card-ink);
  border-color: currentcolor;
  box-shadow: inset 0 0 0 1px;
}
</style>
