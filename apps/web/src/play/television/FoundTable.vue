<script setup lang="ts">
import type { TableCode } from '@nobunaga/protocol'
import { watch } from 'vue'
import { useRouter } from 'vue-router'
import { useGame } from '../../base/api/game.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import UiState from '../../base/ui/UiState.vue'
import { t } from '../../base/words/i18n.ts'
import { gameTitle } from '../games/title.ts'
import { screenPath } from '../lobby/code.ts'
import JoinBox from '../lobby/JoinBox.vue'
import TableTerms from '../lobby/TableTerms.vue'
import { tableName } from '../lobby/terms.ts'

const { found } = defineProps<{ found: TableCode }>()
const router = useRouter()
const game = useGame(found.game)
const { view, error } = game
const tablePath = `/games/${found.game}`

// Whoever had a seat already may have come for the screen view.
watch(view, (now, before) => {
  if (before?.you === null && typeof now?.you === 'number') void router.replace(tablePath)
})
</script>

<template>
  <template v-if="view">
    <h1>{{ view.status === 'open' ? tableName(view) : gameTitle(view) }}</h1>
    <TableTerms :view />
    <UiButton v-if="view.you !== null" :to="tablePath">{{ t('television.toTable') }}</UiButton>
    <JoinBox v-else-if="view.status === 'open'" :game :view :code="found.code" />
    <UiNotice v-else icon="eye">
      {{ t(view.status === 'playing' ? 'television.started' : 'television.over') }}
    </UiNotice>
    <UiPanel>
      <UiButton :to="screenPath(found)" icon="eye">{{ t('television.open') }}</UiButton>
      <p class="small muted">{{ t('television.about') }}</p>
    </UiPanel>
  </template>
  <UiState v-else-if="error" kind="error" :text="error" @retry="game.reload" />
  <UiState v-else kind="loading" />
  <UiButton to="/join" variant="quiet">{{ t('television.another') }}</UiButton>
</template>
