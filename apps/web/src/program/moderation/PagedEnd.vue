<script setup lang="ts">
import type { Paged } from '../../base/api/paged.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiState from '../../base/ui/UiState.vue'
import { t } from '../../base/words/i18n.ts'

defineProps<{ list: Paged<unknown>; empty: boolean }>()
</script>

<template>
  <UiState v-if="list.error" kind="error" :text="list.error" @retry="list.retry" />
  <UiState v-else-if="!list.pages" kind="loading" />
  <UiState v-else-if="empty" kind="empty" icon="check" :title="t('moderation.none')" />
  <UiButton v-else-if="list.hasMore" :busy="list.busy" @click="list.showMore">
    {{ t('home.more') }}
  </UiButton>
</template>
