<script setup lang="ts">
import type { Claim, View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import AccountButton from './AccountButton.vue'
import KeyOutlook from './KeyOutlook.vue'

const { game, view, claim } = defineProps<{ game: LiveGame; view: View; claim: Claim }>()
const emit = defineEmits<{ changed: [] }>()
const action = useAction()
const words = computed(() => ({ ...claim, seat: view.players[claim.seat]?.name ?? '' }))

async function withdraw(): Promise<void> {
  const params = { ...game.params, claim: claim.id }
  await api('DELETE /games/:id/claims/:claim', { params }).finally(() => emit('changed'))
}
</script>

<template>
  <UiNotice :icon="claim.key === 'works' ? 'key' : 'clock'" data-claim>
    <p>{{ t(`claims.own.${claim.key ?? 'asked'}`, words) }}</p>
    <KeyOutlook :claim :seat="words.seat" />
    <p v-if="action.error" role="alert">{{ action.error }}</p>
    <template #actions>
      <AccountButton />
      <UiButton variant="quiet" :busy="action.busy" @click="action.run(withdraw)">
        {{ t(claim.key ? 'claims.giveUp' : 'claims.withdraw') }}
      </UiButton>
    </template>
  </UiNotice>
</template>
