<script setup lang="ts">
import type { Claim, View } from '@nobunaga/protocol'
import { computed, ref } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiDialog from '../../base/ui/UiDialog.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import WholeAccount from './WholeAccount.vue'

const { game, view, claim } = defineProps<{ game: LiveGame; view: View; claim: Claim }>()
const emit = defineEmits<{ changed: [] }>()
const action = useAction()
const open = ref(false)
const words = computed(() => ({ ...claim, seat: view.players[claim.seat]?.name ?? '' }))

async function withdraw(): Promise<void> {
  const params = { ...game.params, claim: claim.id }
  await api('DELETE /games/:id/claims/:claim', { params }).finally(() => emit('changed'))
}
</script>

<template>
  <UiNotice :icon="claim.key === 'works' ? 'key' : 'clock'" data-claim>
    <p>{{ t(`claims.own.${claim.key ?? 'asked'}`, words) }}</p>
    <p v-if="action.error" role="alert">{{ action.error }}</p>
    <template #actions>
      <UiButton @click="open = true">{{ t('claims.account.title') }}</UiButton>
      <UiButton variant="quiet" :busy="action.busy" @click="action.run(withdraw)">
        {{ t(claim.key ? 'claims.giveUp' : 'claims.withdraw') }}
      </UiButton>
    </template>
  </UiNotice>
  <UiDialog v-model:open="open" :title="t('claims.account.title')"><WholeAccount /></UiDialog>
</template>
