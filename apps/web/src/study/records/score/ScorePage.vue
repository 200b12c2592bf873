<script setup lang="ts">
import { watch } from 'vue'
import { useRouter } from 'vue-router'
import { newKey } from '../../../base/api/idempotency.ts'
import { t } from '../../../base/words/i18n.ts'
import { usePageTitle } from '../../../base/ui/title.ts'
import FinishedGames from './FinishedGames.vue'
import { useKept } from './kept.ts'
import ScoreSetup from './ScoreSetup.vue'
import ScoreTable from './ScoreTable.vue'
import type { SheetSetup } from './sheet.ts'

const kept = useKept()
const router = useRouter()
usePageTitle(() => t('home.links.score.title'))

function begin(table: SheetSetup): void {
  kept.sheet = { ...table, key: newKey(), entries: [] }
  scrollTo({ top: 0 })
}

// The review opens as the last game is stored, unless the next one has begun.
watch(
  () => kept.finished.at(-1),
  async (now, before) => {
    if (!now?.id || now.key !== before?.key || before.id || kept.sheet) return
    await router.push(`/games/${now.id}/review`)
    kept.forget(now.key)
  },
)
</script>

<template>
  <ScoreTable v-if="kept.sheet" :key="kept.sheet.key" :sheet="kept.sheet" />
  <div v-else class="page stack">
    <h1>{{ t('home.links.score.title') }}</h1>
    <FinishedGames />
    <p class="muted">{{ t('score.about') }}</p>
    <ScoreSetup :button="t('score.setup.begin')" @done="begin" />
  </div>
</template>
