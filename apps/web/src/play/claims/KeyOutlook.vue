<script setup lang="ts">
import type { Claim } from '@nobunaga/protocol'
import { t } from '../../base/words/i18n.ts'
import { momentText } from '../../base/words/moments.ts'

defineProps<{ claim: Claim; seat: string }>()
</script>

<template>
  <p v-if="claim.waitsFor">
    {{ t(`claims.waitsFor.${claim.waitsFor}`, { seat }) }}
    <strong v-if="claim.earliest">{{
      t('claims.earliest', { when: momentText(claim.earliest) })
    }}</strong>
  </p>
</template>
