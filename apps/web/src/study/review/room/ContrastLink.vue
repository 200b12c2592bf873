<script setup lang="ts">
import type { Comparison } from '@nobunaga/protocol'
import { chanceOf, percent } from '@nobunaga/words/review'
import { computed } from 'vue'
import { moveLabel } from '../../../board/words/names.ts'
import { t } from '../../../base/words/i18n.ts'
import UiIcon from '../../../base/ui/UiIcon.vue'
import { useRoom } from '../study/room.ts'
import MarkBadge from './MarkBadge.vue'

const { contrast } = defineProps<{ contrast: Comparison }>()
const room = useRoom()
const move = computed(() => contrast.choice.move)
const before = computed(() => room.study.played[move.value - 1]?.position)

/** A move whose story tells of a fall has the story's figures, which are the graph's. */
const figures = computed(() => {
  const { choice, played, other: beside } = contrast
  const other = moveLabel(beside.move, before.value)
  const swing = choice.swings.find(({ subject }) => subject === choice.seat)
  const from = swing ? chanceOf(swing.before, choice.seat) : 0
  return from > played.win && beside.win > played.win
    ? t('room.own.fell', { from: percent(from), to: percent(played.win), other })
    : t('room.own.contrast', {
        chance: percent(played.win),
        other,
        otherChance: percent(beside.win),
      })
})
</script>

<template>
  <li>
    <a :href="room.linkTo(move)" class="small" @click.exact.prevent="room.show(move)">
      <span class="sr-only">{{ t('room.move.title', { n: move }) }}</span>
      <span class="number" aria-hidden="true">{{ move }}</span>
      <span class="words">
        <b>{{ moveLabel(contrast.played.move, before) }}</b> <MarkBadge :move />
        <span class="figures muted">{{ figures }}</span>
      </span>
      <UiIcon name="right" class="go" />
    </a>
  </li>
</template>

<style scoped>
a {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: var(--target);
  margin-inline: calc(-1 * var(--space-2));
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius);
  color: inherit;
  line-height: 1.3;
  text-decoration: none;
}
a:hover {
  background: var(--gold-wash);
}
.number {
  display: grid;
  flex: none;
  place-items: center;
  width: 2rem;
  height: 2rem;
  border-radius: var(--radius-sm);
  background: var(--sunken);
  font-weight: 700;
}
.words {
  flex: 1;
  min-width: 0;
}
.figures {
  display: block;
  font-size: var(--text-xs);
}
.go {
  color: var(--accent);
}
</style>
