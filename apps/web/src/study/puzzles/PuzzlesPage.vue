<script setup lang="ts">
import { PUZZLE_THEMES } from '@nobunaga/protocol'
import { computed } from 'vue'
import LinkRow from '../../play/lists/LinkRow.vue'
import { t } from '../../base/words/i18n.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiBadge from '../../base/ui/UiBadge.vue'
import UiState from '../../base/ui/UiState.vue'
import { useCollection } from './collection.ts'
import { levelOf, LEVELS } from './progress.ts'

usePageTitle(() => t('puzzles.title'))
const collection = useCollection()
const { index } = collection

const solved = computed(() => new Map(collection.results.map((one) => [one.id, one.solved])))
const daily = computed(() => solved.value.get(index.value?.daily ?? ''))
const next = computed(() => collection.next())

const themes = computed(() =>
  PUZZLE_THEMES.map((theme) => {
    const puzzles = index.value?.puzzles.filter((one) => one.theme === theme) ?? []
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
    <template v-if="index.value">
      <ul class="plain-list stack">
        <LinkRow
          :to="`/puzzles/${index.value.daily}`"
          icon="star"
          :title="t('puzzles.daily.title')"
          :urgent="daily === undefined"
        >
          {{ t(`puzzles.daily.${daily === undefined ? 'open' : daily ? 'solved' : 'missed'}`) }}
        </LinkRow>
        <LinkRow v-if="next" :to="next" icon="play" :title="t('puzzles.next')">
          {{ t('puzzles.yourLevel', { n: levelOf(collection.results), of: LEVELS }) }}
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
    <UiState v-else-if="index.error" kind="error" :text="index.error" @retry="index.refresh" />
    <UiState v-else kind="loading" />
  </div>
</template>

<style scoped>
ul {
  --gap: var(--space-2);
}
</style>
