<script setup lang="ts">
import type { LiveGame } from '../../base/api/game.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiState from '../../base/ui/UiState.vue'
import { t } from '../../base/words/i18n.ts'
import SecretDeal from './SecretDeal.vue'

/** Why a game cannot be shown, and the way on. */
const { game } = defineProps<{ game: LiveGame }>()
const { error, secretDay } = game
</script>

<template>
  <SecretDeal v-if="secretDay" :day="secretDay" />
  <UiState v-else-if="error" kind="error" :text="error" @retry="game.reload">
    <UiButton to="/" icon="home">{{ t('app.home') }}</UiButton>
  </UiState>
</template>
