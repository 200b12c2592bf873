<script setup lang="ts">
import { computed } from 'vue'
import { useFetched } from '../../base/api/fetched.ts'
import { useGame } from '../../base/api/game.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiState from '../../base/ui/UiState.vue'
import GameFailure from '../../play/games/GameFailure.vue'
import ReviewRoom from './room/ReviewRoom.vue'

const { id } = defineProps<{ id: string }>()
const game = useGame(id)
const { params, view, error } = game
const open = computed(() => !!(view.value?.result ?? view.value?.imported))

// Pushes hold only the cards that were turned up, and another line may need more.
const record = useFetched(
  'GET /games/:id/record',
  { params },
  { enabled: () => open.value, isFinal: () => true },
)
</script>

<template>
  <ReviewRoom v-if="view && record.value" :view :record="record.value" />
  <div v-else class="page">
    <h1 class="sr-only">{{ t('room.plainTitle') }}</h1>
    <GameFailure v-if="error" :game />
    <UiState v-else-if="record.error" kind="error" :text="record.error" @retry="record.refresh" />
    <UiState v-else-if="view && !open" kind="empty" icon="chart" :title="t('room.onlyFinished')">
      <UiButton :to="`/games/${id}`" variant="primary">{{ t('room.toGame') }}</UiButton>
    </UiState>
    <UiState v-else kind="loading" />
  </div>
</template>
