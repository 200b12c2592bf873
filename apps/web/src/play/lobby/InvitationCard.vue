<script setup lang="ts">
import type { User, View } from '@nobunaga/protocol'
import { computed, ref } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import { refetchTopic } from '../../base/api/stale.ts'
import { t } from '../../base/words/i18n.ts'
import { announce } from '../../base/ui/announce.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiConfirm from '../../base/ui/UiConfirm.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import NameActions from '../../people/accounts/abuse/NameActions.vue'

const { view, by, onAccepted, onDismissed } = defineProps<{
  view: View
  by: User
  /** Ignores presses, while a list shifts under the finger. */
  held?: boolean
  // Not events: a push may remove the card before the reply comes, and it could then emit nothing.
  onAccepted: (view: View) => unknown
  onDismissed: () => unknown
}>()
const action = useAction()
const accepting = ref(false)
const params = { id: view.id }
const title = computed(() =>
  t(view.isRematch ? 'invitations.rematchFrom' : 'invitations.from', { name: by.name }),
)

async function accept(): Promise<void> {
  accepting.value = true
  const seated = await action.run(() =>
    api('POST /games/:id/join', { params, body: {}, retry: true }),
  )
  accepting.value = false
  if (seated) onAccepted(seated)
}

async function dismiss(request: () => Promise<unknown>, done: string): Promise<void> {
  if (!(await action.run(request))) return
  announce(done)
  refetchTopic('home')
  onDismissed()
}

const decline = (): Promise<void> =>
  dismiss(
    () => api('DELETE /games/:id/invitation', { params, retry: true }),
    t('invitations.declinedDone'),
  )

const block = (): Promise<void> =>
  dismiss(
    () => api('PUT /me/blocks/:player', { params: { player: by.id }, retry: true }),
    t('invitations.block.done', { name: by.name }),
  )
</script>

<template>
  <UiPanel :title class="invitation" data-invitation>
    <template #actions><NameActions class="actions" :person="by" :game="view.id" /></template>
    <slot />
    <div class="row">
      <UiButton variant="primary" :busy="accepting" :held="held || action.busy" @click="accept">
        {{ t('invitations.accept') }}
      </UiButton>
      <UiButton :held="held || action.busy" @click="decline">
        {{ t('invitations.decline') }}
      </UiButton>
      <UiConfirm
        variant="quiet"
        :title="t('invitations.block.button')"
        :text="t('invitations.block.text', { name: by.name })"
        :aria-description="by.name"
        @confirm="block"
      />
    </div>
    <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
  </UiPanel>
</template>

<style scoped>
.invitation {
  border-color: var(--lacquer);
}
.invitation :deep(.head) {
  flex-wrap: nowrap;
  align-items: start;
}
/* A whole target, part of which lies in the panel's edge. */
.actions {
  margin: calc(-1 * var(--space-3));
}
</style>
