<script setup lang="ts">
import { PUZZLE_THEMES } from '@nobunaga/protocol'
import { computed } from 'vue'
import LinkRow from '../../play/lists/LinkRow.vue'
import { t } from '../../base/words/i18n.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import UiPending from '../../base/ui/UiPending.vue'
import { useCollection } from './collection.ts'
import DailyRow from './DailyRow.vue'
import { levelOf, LEVELS } from './progress.ts'
import { usePuzzleResults } from './results.ts'

usePageTitle(() => t('puzzles.title'))
const collection = useCollection()
const results = usePuzzleResults()

const solved = computed(() => new Map(results.all.map((one) => [one.id, one.solved])))
const next = computed(() => collection.next())

const themes = computed(() =>
  PUZZLE_THEMES.map((theme) => {
    const puzzles = collection.puzzles?.filter((one) => one.theme === theme) ?? []
    const n = puzzles.filter(({ id }) => solved.value.get(id)).length
    const to = collection.next(theme) ?? `/puzzles/${puzzles[0]?.id}`
    return { theme, to, count: t('puzzles.count', { n, total: puzzles.length }) }
  }),
)
</script>

<template>
  <div class="page stack">
    <h1>{{ t('puzzles.title') }}</h1>
    <p class="muted">{{ t('puzzles.about') }}</p>
    <template v-if="collection.puzzles">
      <ul class="plain-list stack">
        <DailyRow />
        <LinkRow v-if="next" :to="next" icon="play" :title="t('puzzles.next')">
          {{ t('puzzles.yourLevel', { n: levelOf(results.all), of: LEVELS }) }}
        </LinkRow>
      </ul>
      <h2>{{ t('puzzles.byTheme') }}</h2>
      <ul class="plain-list stack">
        <LinkRow
          v-for="{ theme, to, count } in themes"
          :key="theme"
          :to
          icon="hint"
          :title="t(`puzzles.themes.${theme}.name`)"
        >
          {{ t(`puzzles.themes.${theme}.text`) }}
          <template #badges
            ><UiBadge>{{ count }}</UiBadge></template
          >
        </LinkRow>
      </ul>
    </template>
    <UiPending v-else :error="collection.error" @retry="collection.load" />
  </div>
</template>

<style scoped>
ul {
  --gap: var(--space-2);
}
</style>
