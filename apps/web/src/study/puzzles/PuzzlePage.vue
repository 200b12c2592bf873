<script setup lang="ts">
import { PUZZLE_THEMES } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import { useFetched } from '../../base/api/fetched.ts'
import { useSession } from '../../base/api/session.ts'
import AdviceLink from '../learn/advice/AdviceLink.vue'
import { ADVICE_FOR_THEME } from '../learn/advice/pieces.ts'
import ShareButton from '../../play/lobby/ShareButton.vue'
import { t } from '../../base/words/i18n.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import UiButton from '../../base/ui/UiButton.vue'
import UiCopy from '../../base/ui/UiCopy.vue'
import UiState from '../../base/ui/UiState.vue'
import { useCollection } from './collection.ts'
import PuzzleBoard from './PuzzleBoard.vue'

const props = defineProps<{ id: string }>()
const route = useRoute()
const params = { id: props.id }
const puzzle = useFetched('GET /puzzles/:id', { params }, { isFinal: () => true })
const collection = useCollection()

const title = computed(() =>
  t(collection.index.value?.daily === props.id ? 'puzzles.daily.title' : 'puzzles.one'),
)
usePageTitle(() => title.value)

const chosenTheme = computed(() => PUZZLE_THEMES.find((theme) => theme === route.query.theme))
const answered = computed(() => collection.results.some(({ id }) => id === props.id))
/** It would be a hint, so it shows only to whoever chose it, or has answered. */
const theme = computed(() => {
  const listed = collection.index.value?.puzzles.find(({ id }) => id === props.id)
  return answered.value || chosenTheme.value ? listed?.theme : undefined
})
const next = computed(() => collection.next(chosenTheme.value, props.id))
const session = useSession()
const url = computed(() => session.link(`/puzzles/${props.id}`))
</script>

<template>
  <div v-if="puzzle.value" class="puzzle">
    <header class="row">
      <h1>{{ title }}</h1>
      <UiBadge>{{ t('puzzles.level', { n: puzzle.value.level }) }}</UiBadge>
      <UiBadge v-if="theme">{{ t(`puzzles.themes.${theme}.name`) }}</UiBadge>
    </header>
    <PuzzleBoard :puzzle="puzzle.value" @answered="collection.note">
      <UiButton v-if="next" variant="primary" icon="right" :to="next">
        {{ t('puzzles.next') }}
      </UiButton>
    </PuzzleBoard>
    <footer class="row">
      <AdviceLink v-if="answered && theme" class="advice" :advice="ADVICE_FOR_THEME[theme]" />
      <UiButton variant="quiet" icon="list" to="/puzzles">{{ t('puzzles.all') }}</UiButton>
      <ShareButton :text="t('puzzles.invitation')" :url>
        <UiCopy variant="quiet" :text="url" :label="t('puzzles.copy')" />
      </ShareButton>
    </footer>
  </div>
  <UiState v-else-if="puzzle.error" kind="error" :text="puzzle.error" @retry="puzzle.refresh">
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
.advice {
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
