<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import NameForm from '../../people/accounts/NameForm.vue'
import { useAction } from '../../base/api/action.ts'
import { api } from '../../base/api/client.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { useOwnGroup } from '../../base/api/groups.ts'
import { useSession } from '../../base/api/session.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiPanel from '../../base/ui/UiPanel.vue'
import { openSeats } from './terms.ts'

const props = defineProps<{ game: LiveGame; view: View; invite?: string }>()
const session = useSession()
const action = useAction()
const group = useOwnGroup(props.view.group)

async function join(): Promise<void> {
  const { game, invite } = props
  const { params } = game
  game.accept(await api('POST /games/:id/join', { params, body: { invite }, retry: true }))
}

async function joinAs(name: string): Promise<void> {
  await session.takeName(name)
  await action.run(join)
}
</script>

<template>
  <UiNotice v-if="(invite || view.listed || group) && openSeats(view) === 0" icon="clock">{{
    t('invitations.allHeld')
  }}</UiNotice>
  <UiPanel v-else-if="invite || view.listed || group" :title="t('lobby.join.title')">
    <UiButton v-if="session.named" variant="primary" :busy="action.busy" @click="action.run(join)">
      {{ t('lobby.join.as', { name: session.user?.name ?? '' }) }}
    </UiButton>
    <NameForm
      v-else-if="session.state !== 'loading'"
      :label="t('app.name.label')"
      :help="t('app.name.help')"
      :button="t('lobby.join.button')"
      :submit="joinAs"
    />
    <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
  </UiPanel>
  <UiNotice v-else icon="eye">{{ t('lobby.join.watching') }}</UiNotice>
</template>
