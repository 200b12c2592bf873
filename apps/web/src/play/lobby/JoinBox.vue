<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import NameForm from '../../people/accounts/NameForm.vue'
import SignUpBarrier from '../../people/accounts/SignUpBarrier.vue'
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

const props = defineProps<{ game: LiveGame; view: View; invite?: string; code?: string }>()
const session = useSession()
const action = useAction()
const group = useOwnGroup(props.view.group)
const welcome = computed(() =>
  [props.invite, props.code, props.view.listed, group.value].some(Boolean),
)

async function join(): Promise<void> {
  const { game, invite, code } = props
  const { params } = game
  game.accept(
    code
      ? await api('POST /codes/join', { body: { code }, retry: true })
      : await api('POST /games/:id/join', { params, body: { invite }, retry: true }),
  )
}

async function joinAs(name: string): Promise<void> {
  await session.takeName(name)
  await action.run(join)
}
</script>

<template>
  <UiNotice v-if="welcome && openSeats(view) === 0" icon="clock">{{
    t('invitations.allHeld')
  }}</UiNotice>
  <SignUpBarrier v-else-if="welcome">
    <UiPanel :title="t('lobby.join.title')">
      <UiButton
        v-if="session.named"
        variant="primary"
        :busy="action.busy"
        @click="action.run(join)"
      >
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
  </SignUpBarrier>
  <UiNotice v-else icon="eye">{{ t('lobby.join.watching') }}</UiNotice>
</template>
