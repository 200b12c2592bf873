<script setup lang="ts">
import type { Claim } from '@nobunaga/protocol'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'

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
