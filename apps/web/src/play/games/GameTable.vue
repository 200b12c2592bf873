<script setup lang="ts">
import type { GameRecord } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { useElementSize } from '@vueuse/core'
import { computed, defineAsyncComponent, ref, useTemplateRef } from 'vue'
import type { LiveGame } from '../../base/api/game.ts'
import GameLog from '../../board/GameLog.vue'
import { useClaimList } from '../claims/list.ts'
import SeatClaims from '../claims/SeatClaims.vue'
import { t } from '../../base/words/i18n.ts'
import { lazyPart } from '../../base/words/lazy-part.ts'
import { tableNotices } from '../../notices/reach.ts'
import type { Sealing } from '../sealing/sealing.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import AbsenceNotices from './AbsenceNotices.vue'
import { useDevice } from './device.ts'
import { useEndPreloaded } from './end-parts.ts'
import GameEnd from './GameEnd.vue'
import GameNotes from './GameNotes.vue'
import GameRecap from './GameRecap.vue'
import OthersAway from './OthersAway.vue'
import PlayArea from './PlayArea.vue'
import { usePreparedReview } from './prepare-review.ts'
import { useScreen } from './screen.ts'
import { isRunning, isSeated } from './seats.ts'
import { maySignal, provideSignals } from './signals.ts'
import { useTableSounds } from './sounds.ts'
import StepBar from './StepBar.vue'
import { gameTitle } from './title.ts'

const AskOnce = defineAsyncComponent(() => import('../../notices/AskOnce.vue'))
const CancelNotice = defineAsyncComponent(() => import('./CancelNotice.vue'))
const GameMenu = lazyPart(() => import('./GameMenu.vue'), ['options', 'records', 'television'])
const SignalTool = defineAsyncComponent(() => import('../chat/SignalTool.vue'))
const TableTalk = defineAsyncComponent(() => import('../chat/TableTalk.vue'))

const props = defineProps<{
  game: LiveGame
  view: View
  record: GameRecord
  since: number
  invite?: string
}>()
const screen = useScreen(props)
provideSignals(() => props.view, screen)
useTableSounds(() => props.view, screen)
usePreparedReview(() => props.view)
useEndPreloaded(() => props.view)
const device = useDevice(() => props.view)
const { height: noticesHeight } = useElementSize(useTemplateRef<HTMLElement>('notices'))
const area = useTemplateRef<{ sealing: Sealing | undefined }>('area')
const boardInUse = computed(() => isRunning(props.view) && device.passTo === null)
const menuOpen = ref(false)
const menuWanted = ref(false)
const claims = useClaimList(props.game, () => props.view)
</script>

<template>
  <div class="game-table" :class="{ ended: view.result }">
    <h1 class="sr-only">{{ gameTitle(view) }}</h1>
    <Teleport to="#page-tools" defer>
      <UiButton
        variant="quiet"
        icon="more"
        class="last-tool"
        data-menu
        :label="t('game.menu.title')"
        @click="menuOpen = menuWanted = true"
      />
    </Teleport>
    <div ref="notices" class="notices stack">
      <UiNotice v-if="view.status === 'cancelled'" tone="warning">
        {{ t(view.replacedBy ? 'game.takeback.done' : 'game.cancel.done') }}
        <template #actions><GameEnd :view /></template>
      </UiNotice>
      <GameRecap
        v-if="screen.missed && screen.mode !== 'catching-up' && screen.steps[0]"
        :view
        :dealt="screen.steps[0].position"
        :live="screen.mode === 'live'"
        :steps="screen.steps.slice(screen.missed.from + 1, screen.missed.to + 1)"
        :signals="screen.missed.signals"
        @replay="screen.replay()"
        @close="screen.forgetMissed()"
      />
      <div id="unread-talk" />
      <SeatClaims :game :view :list="claims" :invite />
      <template v-if="isRunning(view)">
        <AbsenceNotices :game :view />
        <CancelNotice
          v-if="isSeated(view) && (view.cancelRequest || view.players.some((one) => one.declines))"
          :game
          :view
        />
      </template>
    </div>
    <PlayArea ref="area" class="board" :game :view :screen :device :crowded="noticesHeight > 0" />
    <div class="side stack">
      <!-- On a phone, whatever lies above the board pushes the hand out of sight. -->
      <template v-if="isRunning(view)">
        <SeatClaims :game :view :list="claims" settled />
        <OthersAway :view />
        <AskOnce v-if="tableNotices" :view />
      </template>
      <SignalTool v-if="maySignal(view) && boardInUse" :game :view @use="screen.skip()" />
      <StepBar :view :screen @step="screen.at = $event" />
      <GameNotes :view />
      <GameLog
        :steps="screen.steps"
        :seats="view.players"
        :viewer="device.shared ? null : view.you"
        :current="screen.at"
        @select="screen.at = $event"
      />
      <TableTalk v-if="view.you !== null" :view :has-market="boardInUse" />
    </div>
    <GameMenu v-if="menuWanted" v-model:open="menuOpen" :game :view :sealing="area?.sealing" />
  </div>
</template>

<style scoped>
.game-table {
  --gap: var(--space-2);
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  max-width: 80rem;
  margin-inline: auto;
}
.notices {
  gap: 1px;
}
/* In one column, the ending comes before the account of what led to it. */
.ended > :is(.notices, .side) {
  order: 1;
}
#unread-talk:empty {
  display: none;
}
.side {
  /* The stepper may dock below. */
  padding: var(--space-3) var(--space-3) calc(2.5 * var(--target));
}
.side > .game-log {
  position: relative;
  max-height: 70dvh;
  overflow-y: auto;
}
.last-tool {
  order: 1;
}
/* A small phone has room for a tip or the news, so the news waits until the tip is read. */
@media (max-width: 599px) and (max-height: 759px) {
  .game-table:has([data-tip]) :deep(:is([data-recap], [data-unread-line])) {
    display: none;
  }
}
@media (min-width: 960px) {
  .game-table {
    grid-template: 'board notices' auto 'board side' 1fr / minmax(0, 1fr) 22rem;
    column-gap: var(--space-4);
    padding: var(--space-4);
  }
  .notices {
    grid-area: notices;
    gap: 0;
  }
  .notices > :deep(*) {
    margin-bottom: var(--space-3);
  }
  .board {
    grid-area: board;
    align-self: start;
  }
  .side {
    grid-area: side;
    padding: 0;
  }
  .side > .game-log {
    max-height: max(15rem, 100dvh - 33rem);
  }
}
</style>
