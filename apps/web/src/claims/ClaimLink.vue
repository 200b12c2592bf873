<script setup lang="ts">
import type { Claim } from '@nobunaga/protocol'
import { t } from '../locales/i18n.ts'
import UiButton from '../ui/UiButton.vue'
import UiNotice from '../ui/UiNotice.vue'

defineProps<{ claim: Claim }>()
</script>

<template>
  <UiNotice icon="key">
    {{ t(`claims.home.${claim.key ? 'waits' : 'asked'}`, { check: claim.check }) }}
    <template #actions>
      <UiButton :to="`/games/${claim.game}`">{{ t('claims.home.open') }}</UiButton>
    </template>
  </UiNotice>
</template>
