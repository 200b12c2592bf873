<script setup lang="ts">
import UiState from '../../base/ui/UiState.vue'
import { t } from '../../base/words/i18n.ts'
import AccountLink from './AccountLink.vue'
</script>

<template>
  <UiState kind="empty" icon="lock" :title="t('app.membersOnly')">
    <AccountLink variant="primary" />
  </UiState>
</template>
