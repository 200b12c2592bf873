<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import type { Step } from '../../../board/steps.ts'
import { phaseLabel } from '../../../board/words/sentences.ts'
import { t } from '../../../base/words/i18n.ts'
import { makeLine } from '../study/line.ts'
import { useRoom } from '../study/room.ts'
import { branchOf, longest } from '../together/comments.ts'
import { useShared } from '../together/provide.ts'
import MoveRow from './MoveRow.vue'
import TriedLine from './TriedLine.vue'

const { study, look } = useRoom()
const { threads } = useShared()
const list = useTemplateRef<HTMLElement>('list')

const chapters = computed(() => {
  const made = study.played.slice(1)
  const titles = made.map((_, n) => phaseLabel((study.played[n] as Step).position))
  return [...new Set(titles)].map((title) => ({
    title,
    steps: made.filter((_, n) => titles[n] === title),
  }))
})

/** Those that were tried here, and those in which something was said. */
const lines = computed(() => {
  const tried = study.tried.map(({ from, moves }) => branchOf(study.played, from, moves))
  return longest([...threads.value.values(), ...tried])
})

// `scrollIntoView` would move the page as well, and take the board out of sight.
function follow(): void {
  const row = list.value?.querySelector<HTMLElement>(study.at ? '[aria-current]' : '[data-row]')
  if (!list.value || !row) return
  const { scrollTop, clientHeight } = list.value
  const room = 2 * row.offsetHeight
  list.value.scrollTop = Math.max(
    Math.min(scrollTop, row.offsetTop - room),
    row.offsetTop + room - clientHeight,
  )
}
onMounted(follow)
watch([() => study.step, () => look.tab], follow, { flush: 'post' })
</script>

<template>
  <section ref="list" class="move-list small">
    <h2 class="sr-only">{{ t('room.moves.title') }}</h2>
    <p v-if="!chapters.length" class="none muted">{{ t('board.log.empty') }}</p>
    <template v-for="{ title, steps } in chapters" :key="title">
      <h3>{{ title }}</h3>
      <ol class="plain-list">
        <li v-for="step in steps" :key="step.number">
          <MoveRow :step :talk="threads.has(makeLine({ from: step.number, moves: [] }))" />
          <template v-for="line in lines" :key="makeLine(line)">
            <TriedLine v-if="line.from + 1 === step.number" :line :lines />
          </template>
        </li>
      </ol>
    </template>
  </section>
</template>

<style scoped>
.move-list {
  background: var(--surface);
}
h3,
.none {
  padding: var(--space-1) var(--space-3);
}
h3 {
  background: var(--sunken);
  font: 600 var(--text-xs) / 1.6 var(--font-body);
}
</style>
