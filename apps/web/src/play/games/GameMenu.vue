<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed, ref } from 'vue'
import { useCommands } from '../../base/api/command.ts'
import type { LiveGame } from '../../base/api/game.ts'
import { useSession } from '../../base/api/session.ts'
import ShowCode from '../lobby/ShowCode.vue'
import { hasOthers, termsOf } from '../lobby/terms.ts'
import { silence } from '../../base/words/durations.ts'
import { language, t } from '../../base/words/i18n.ts'
import ReachLine from '../../notices/ReachLine.vue'
import type { Sealing } from '../sealing/sealing.ts'
import StandInPick from '../sealing/StandInPick.vue'
import ExportDialog from './ExportDialog.vue'
import NudgeButton from './NudgeButton.vue'
import HandOver from './HandOver.vue'
import UiButton from '../../base/ui/UiButton.vue'
import UiConfirm from '../../base/ui/UiConfirm.vue'
import UiCopy from '../../base/ui/UiCopy.vue'
import UiDialog from '../../base/ui/UiDialog.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import { isRunning, isSeated, ownSeats } from './seats.ts'
import AbuseButton from '../../people/accounts/abuse/AbuseButton.vue'

const props = defineProps<{ game: LiveGame; view: View; sealing?: Sealing }>()
const open = defineModel<boolean>('open', { required: true })
const session = useSession()
const { action, params, send } = useCommands(props.game)
const exporting = ref(false)
const playing = computed(() => isRunning(props.view) && isSeated(props.view))
const present = computed(() =>
  ownSeats(props.view).filter((seat) => !props.view.players[seat]?.away),
)

async function closeAfter(done: Promise<boolean>): Promise<void> {
  if (await done) open.value = false
}
</script>

<template>
  <UiDialog v-model:open="open" :title="t('game.menu.title')">
    <p class="muted">{{ termsOf(view).join(' · ') }}</p>
    <ReachLine :view />
    <div class="stack">
      <NudgeButton v-if="playing" :view />
      <StandInPick v-if="sealing" :sealing @handed="open = false" />
      <UiButton :to="`/games/${view.id}/rules`" icon="book">{{
        t('home.links.rules.title')
      }}</UiButton>
      <UiCopy :text="session.link(`/games/${view.id}`)" :label="t('game.menu.watchLink')" />
      <UiCopy
        v-if="playing && view.invite"
        :text="session.link(`/games/${view.id}?invite=${view.invite}`)"
        :label="t('game.menu.inviteLink')"
      />
      <ShowCode v-if="playing" :view />
      <UiButton icon="download" @click="exporting = true">{{ t('game.menu.export') }}</UiButton>
      <ExportDialog :id="view.id" v-model:open="exporting" />
      <AbuseButton v-if="hasOthers(view)" :subject="{ game: view.id }" />
      <template v-if="playing">
        <HandOver
          v-for="seat in present"
          :key="seat"
          :view
          :seat
          @confirm="closeAfter(send('POST /games/:id/stand-in', { params, body: { seat } }))"
        />
        <UiConfirm
          variant="danger"
          icon="trash"
          :title="t('game.cancel.button')"
          :text="
            view.deal
              ? t('game.deal.cancel')
              : t('game.cancel.text', { time: silence(view.moveSeconds, language) })
          "
          @confirm="closeAfter(send('POST /games/:id/cancel', { params }))"
        />
      </template>
    </div>
    <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
  </UiDialog>
</template>

<style scoped>
.stack {
  --gap: var(--space-2);
}
.stack > :deep(.ui-button) {
  justify-content: start;
  text-align: start;
}
</style>
