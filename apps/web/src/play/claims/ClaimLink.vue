<script setup lang="ts">
import type { Claim } from '@nobunaga/protocol'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import AccountButton from './AccountButton.vue'

defineProps<{ claim: Claim }>()
</script>

<template>
  <UiNotice icon="key">
    <p>{{ t(`claims.home.${claim.key ?? 'asked'}`, { check: claim.check }) }}</p>
    <p>{{ t('claims.home.apart') }}</p>
    <template #actions>
      <AccountButton />
      <UiButton v-if="claim.key !== 'works'" :to="`/games/${claim.game}`">{{
        t('claims.home.open')
      }}</UiButton>
    </template>
  </UiNotice>
</template>
