<script setup lang="ts">
import type { LiveGame } from '../../base/api/game.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiState from '../../base/ui/UiState.vue'
import { t } from '../../base/words/i18n.ts'

/** Why a game cannot be shown, and the way on. */
const { game } = defineProps<{ game: LiveGame }>()
const { error, secretDay } = game
</script>

<template>
  <UiState
    v-if="secretDay"
    kind="empty"
    icon="lock"
    :title="t('game.deal.secret')"
    :text="t('errors.deal-secret')"
  >
    <UiButton :to="`/deal/${secretDay}`" variant="primary" icon="cards">
      {{ t('game.deal.open') }}
    </UiButton>
  </UiState>
  <UiState v-else-if="error" kind="error" :text="error" @retry="game.reload">
    <UiButton to="/" icon="home">{{ t('app.home') }}</UiButton>
  </UiState>
</template>
