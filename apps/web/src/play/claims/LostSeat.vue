<script setup lang="ts">
import type { Claim, View } from '@nobunaga/protocol'
import { computed, ref } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import { useShifting } from '../../base/ui/shifting.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiDialog from '../../base/ui/UiDialog.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import WholeAccount from './WholeAccount.vue'

const { game, view, invite, claim } = defineProps<{
  game: LiveGame
  view: View
  invite?: string
  claim?: Claim
}>()
const emit = defineEmits<{ changed: [] }>()
const session = useSession()
const action = useAction()
const open = ref(false)
const people = computed(() =>
  [...view.players.entries()].filter(
    ([, { bot, guest, erased, dismissed }]) => !bot && !guest && !erased && !dismissed,
  ),
)
const held = useShifting(() => view.players.map(({ name }) => name).join())
/** Another person at the table has to approve a claim. */
const claimable = computed(() => view.status === 'playing' && people.value.length > 1)

async function ask(seat: number, name: string): Promise<void> {
  const query = { version: view.version }
  // Without the number that tells namesakes apart at this table.
  if (!session.named) await session.takeName(name.replace(/ \(\d\)$/, ''))
  await api('POST /games/:id/claims', {
    params: game.params,
    query,
    body: { seat, invite },
    retry: true,
  })
  open.value = false
  emit('changed')
}
</script>

<template>
  <UiNotice :tone="claim ? 'warning' : 'info'" icon="key" data-lost>
    <template v-if="claim">{{
      t(`claims.over.${claim.ended ?? 'declined'}`, { seat: view.players[claim.seat]?.name ?? '' })
    }}</template>
    <template v-else>{{
      t(invite && view.status === 'playing' ? 'claims.started' : 'claims.lost')
    }}</template>
    <template #actions>
      <UiButton @click="open = true">{{ t('claims.title') }}</UiButton>
    </template>
  </UiNotice>
  <UiDialog v-model:open="open" :title="t('claims.title')">
    <WholeAccount />
    <template v-if="claimable">
      <h3>{{ t('claims.otherwise') }}</h3>
      <template v-if="invite || view.listed">
        <p>{{ t('claims.how') }}</p>
        <UiButton
          v-for="[seat, { name }] in people"
          :key="seat"
          icon="user"
          :busy="action.busy"
          :held
          @click="action.run(() => ask(seat, name))"
        >
          {{ t('claims.iAm', { name }) }}
        </UiButton>
        <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
      </template>
      <p v-else>{{ t('claims.needsInvite') }}</p>
    </template>
  </UiDialog>
</template>

<style scoped>
h3 {
  padding-top: var(--space-3);
}
</style>
