<script setup lang="ts">
import type { Claim, View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiConfirm from '../../base/ui/UiConfirm.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import NameActions from '../../people/accounts/abuse/NameActions.vue'
import KeyOutlook from './KeyOutlook.vue'

const { game, view, claim } = defineProps<{ game: LiveGame; view: View; claim: Claim }>()
const emit = defineEmits<{ answered: [] }>()
const action = useAction()
const holder = computed(() => view.players[claim.seat])
const words = computed(() => ({ ...claim, seat: holder.value?.name ?? '' }))
const state = computed(() => {
  if (holder.value?.yours) return 'yours'
  // Fewer are needed once a player has gone, and then an earlier approval is given again.
  return claim.key ?? (claim.approved && claim.approvals < claim.needs ? 'approved' : 'asks')
})
const warning = computed(() =>
  [
    t('claims.answer.sure', words.value),
    ...(claim.needs === 1 ? [t('claims.answer.unrated', words.value)] : []),
  ].join(' '),
)

async function answer(approve: boolean): Promise<void> {
  const params = { ...game.params, claim: claim.id }
  await action.run(async () =>
    approve
      ? game.accept(await api('POST /games/:id/claims/:claim/approval', { params }))
      : api('DELETE /games/:id/claims/:claim', { params }),
  )
  emit('answered')
}
</script>

<template>
  <UiNotice :tone="claim.key ? 'info' : 'warning'" icon="key" data-claim>
    <p>{{ t(`claims.answer.${state}`, words) }}</p>
    <KeyOutlook :claim :seat="words.seat" />
    <p v-if="action.error" role="alert">{{ action.error }}</p>
    <template #actions>
      <UiConfirm
        v-if="state === 'asks'"
        :title="t('claims.answer.approve')"
        :text="warning"
        :busy="action.busy"
        @confirm="answer(true)"
      />
      <UiConfirm
        v-if="claim.key"
        variant="quiet"
        :title="t('claims.answer.end')"
        :text="t('claims.answer.endSure', words)"
        @confirm="answer(false)"
      />
      <UiButton v-else variant="quiet" @click="answer(false)">{{
        t('claims.answer.decline')
      }}</UiButton>
      <NameActions :person="{ id: claim.user, name: claim.name }" />
    </template>
  </UiNotice>
</template>
