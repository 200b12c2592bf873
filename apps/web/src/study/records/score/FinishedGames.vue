<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { computed } from 'vue'
import { errorText } from '../../../base/api/action.ts'
import { ApiError } from '../../../base/api/client.ts'
import { listOf, t } from '../../../base/words/i18n.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import UiNotice from '../../../base/ui/UiNotice.vue'
import { useKept, type Finished } from './kept.ts'

const RETRY_MS = 10_000

const kept = useKept()
const refused = computed(() => kept.failure instanceof ApiError && !kept.failure.unanswered)
useIntervalFn(() => refused.value || void kept.send(), RETRY_MS)

function text({ id, record }: Finished): string {
  const names = listOf(record.players.map(({ name }) => name))
  if (id) return t('score.stored', { names })
  if (refused.value) return t('score.refused', { names, cause: errorText(kept.failure) })
  return t(kept.failure ? 'score.waiting' : 'score.storing', { names })
}
</script>

<template>
  <UiNotice
    v-for="game in kept.finished"
    :key="game.key"
    :tone="game.id ? 'success' : refused ? 'error' : 'info'"
    data-finished
  >
    {{ text(game) }}
    <template v-if="game.id || refused" #actions>
      <UiButton
        v-if="game.id"
        icon="chart"
        :to="`/games/${game.id}/review`"
        @click="kept.forget(game.key)"
      >
        {{ t('game.review') }}
      </UiButton>
      <UiButton v-else icon="refresh" @click="kept.send">{{ t('ui.retry') }}</UiButton>
    </template>
  </UiNotice>
</template>
