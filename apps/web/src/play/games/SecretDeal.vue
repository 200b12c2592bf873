<script setup lang="ts">
import UiButton from '../../base/ui/UiButton.vue'
import UiState from '../../base/ui/UiState.vue'
import { t } from '../../base/words/i18n.ts'

/** Stands in place of a game whose cards the reader may not see yet. */
defineProps<{ day: string }>()
</script>

<template>
  <UiState kind="empty" icon="lock" :title="t('game.deal.secret')" :text="t('errors.deal-secret')">
    <UiButton :to="`/deal/${day}`" variant="primary" icon="cards">
      {{ t('game.deal.open') }}
    </UiButton>
  </UiState>
</template>
