<script setup lang="ts">
import { t } from '../../base/words/i18n.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiState from '../../base/ui/UiState.vue'

usePageTitle(() => t('app.notFound'))
</script>

<template>
  <div class="page">
    <h1 class="sr-only">{{ t('app.notFound') }}</h1>
    <UiState kind="empty" icon="help" :title="t('app.notFound')" :text="t('errors.not-found')">
      <UiButton to="/" icon="home">{{ t('app.home') }}</UiButton>
    </UiState>
  </div>
</template>
