<script setup lang="ts">
import { PUZZLE_THEMES } from '@nobunaga/protocol'
import { computed, shallowRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { useAction } from '../../base/api/action.ts'
import { ApiError } from '../../base/api/client.ts'
import { useToday } from '../../base/api/today.ts'
import AdviceLink from '../learn/advice/AdviceLink.vue'
import { ADVICE_FOR_THEME } from '../learn/advice/pieces.ts'
import { t } from '../../base/words/i18n.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import UiButton from '../../base/ui/UiButton.vue'
import UiState from '../../base/ui/UiState.vue'
import { useCollection } from './collection.ts'
import { isSameTry, streakOf } from './progress.ts'
import PuzzleBoard from './PuzzleBoard.vue'
import { usePuzzleResults } from './results.ts'
import SharePuzzle from './SharePuzzle.vue'
import type { Opened } from './puzzles.worker.ts'
import { askShelf } from './shelf.ts'

const { id } = defineProps<{ id: string }>()
const route = useRoute()
const router = useRouter()
const today = useToday()
const action = useAction()
const collection = useCollection()
const results = usePuzzleResults()
const puzzle = shallowRef<Opened>()

async function open(): Promise<void> {
  const found = await askShelf('open', { id, today: today.date })
  if (!found) throw new ApiError('no-such-puzzle')
  if (found.id === id) puzzle.value = found
  // Today's gets its own address, which still leads to it tomorrow.
  else if (route.params.id === id) await router.replace(`/puzzles/${found.id}`)
}
void action.run(open)

function retry(): void {
  void action.run(open)
  void collection.load()
}

const isTodays = computed(() => puzzle.value?.date === today.date)
const title = computed(() => t(isTodays.value ? 'puzzles.daily.title' : 'puzzles.one'))
usePageTitle(() => title.value)

const thisTry = computed(() => ({ id, date: puzzle.value?.date }))
const result = computed(() => results.all.find((one) => isSameTry(thisTry.value, one)))
const waits = computed(() => results.waiting.some((one) => isSameTry(thisTry.value, one)))
const streak = computed(() => (isTodays.value ? streakOf(results.all, today.date) : 0))

const chosenTheme = computed(() => PUZZLE_THEMES.find((theme) => theme === route.query.theme))
/** It would be a hint, so it shows only to whoever chose it, or has answered. */
const theme = computed(() =>
  result.value || (chosenTheme.value && !puzzle.value?.date) ? puzzle.value?.theme : undefined,
)
const next = computed(() => collection.next(chosenTheme.value, id))
</script>

<template>
  <div v-if="puzzle" class="puzzle">
    <header class="row">
      <h1>{{ title }}</h1>
      <UiBadge>{{ t('puzzles.level', { n: puzzle.level }) }}</UiBadge>
      <UiBadge v-if="theme">{{ t(`puzzles.themes.${theme}.name`) }}</UiBadge>
      <UiBadge v-if="streak > 1" tone="gold">{{
        t('puzzles.daily.streak', { n: streak })
      }}</UiBadge>
    </header>
    <PuzzleBoard :puzzle @answered="results.note({ ...thisTry, solved: $event })">
      <UiButton v-if="next" variant="primary" icon="right" :to="next">
        {{ t('puzzles.next') }}
      </UiButton>
    </PuzzleBoard>
    <footer class="row">
      <p v-if="waits" class="line small muted" data-puzzle-unsent>{{ t('puzzles.unsent') }}</p>
      <AdviceLink v-if="result && theme" class="line" :advice="ADVICE_FOR_THEME[theme]" />
      <UiButton variant="quiet" icon="list" to="/puzzles">{{ t('puzzles.all') }}</UiButton>
      <SharePuzzle :id :result />
    </footer>
  </div>
  <UiState v-else-if="action.error" kind="error" :text="action.error" @retry="retry">
    <UiButton to="/puzzles">{{ t('puzzles.all') }}</UiButton>
  </UiState>
  <UiState v-else kind="loading" />
</template>

<style scoped>
.puzzle {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  max-width: 54rem;
  margin-inline: auto;
}
header,
footer {
  padding: var(--space-1) var(--space-2);
}
h1 {
  font-size: var(--text-md);
}
footer {
  justify-content: space-between;
}
.line {
  flex-basis: 100%;
}
/* A phone needs all its height for a table of five. */
@media (max-width: 639px) {
  header,
  footer {
    order: 1;
  }
}
@media (min-width: 640px) {
  .puzzle {
    padding: var(--space-2) var(--space-4);
  }
}
</style>
