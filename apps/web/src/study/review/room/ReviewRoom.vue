<script setup lang="ts">
import type { GameRecord } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { useMediaQuery } from '@vueuse/core'
import { nextTick, useTemplateRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import { t } from '../../../base/words/i18n.ts'
import AbuseButton from '../../../people/accounts/abuse/AbuseButton.vue'
import { hasOthers } from '../../../play/lobby/terms.ts'
import ChallengeLink from '../../deals/ChallengeLink.vue'
import GoOnline from '../../records/GoOnline.vue'
import OwnSeat from '../../records/OwnSeat.vue'
import { keepScroll } from '../../../base/ui/place.ts'
import UiNotice from '../../../base/ui/UiNotice.vue'
import { useAnalysis } from '../judgement/analysis.ts'
import GameSummary from '../judgement/GameSummary.vue'
import { PartedLinks } from '../parted/parts.ts'
import PlayOutDialog from '../play-out/PlayOutDialog.vue'
import { useFigures } from '../study/options.ts'
import { provideShared } from '../together/provide.ts'
import RoomComments from '../together/RoomComments.vue'
import WithCompany from '../together/WithCompany.vue'
import ChanceGraph from './ChanceGraph.vue'
import MoveList from './MoveList.vue'
import MovePanel from './MovePanel.vue'
import PositionActions from './PositionActions.vue'
import { provideRoom } from './provide.ts'
import ReviewBoard from './ReviewBoard.vue'
import ReviewControls from './ReviewControls.vue'
import RoomHeading from './RoomHeading.vue'
import RoomTabs from './RoomTabs.vue'
import SideChoice from './SideChoice.vue'

const props = defineProps<{ view: View; record: GameRecord }>()
// Read once, as the room keeps the address to the position.
const linked = useRoute().query.invite?.toString()
// Whoever came with a seat reads their game first. The panel stays put while a seat changes hands.
const seated = props.view.you !== null
const analysis = useAnalysis(props.view)
const room = provideRoom(props, () => analysis.value ?? undefined)
const { study, look } = room
const figures = useFigures(room)
const { chat } = provideShared(room)
const wide = useMediaQuery('(min-width: 1240px)')
const panel = useTemplateRef<HTMLElement>('panel')
keepScroll('summary', useTemplateRef<HTMLElement>('summary'))
const forgetPanel = keepScroll('panel', panel)

// Each move is read from its heading. The link or button that led to it may be gone from sight.
watch([() => study.step, () => study.before, () => look.tab], async () => {
  forgetPanel()
  const focused = document.activeElement
  await nextTick()
  panel.value?.scrollTo({ top: 0 })
  if (!focused?.getClientRects().length) panel.value?.focus({ preventScroll: true })
})
</script>

<template>
  <div class="room" :class="[`on-${look.tab}`, { before: study.before }]">
    <RoomTabs v-if="!wide" :unread="chat.unread > 0" />
    <PlayOutDialog />
    <section ref="summary" class="summary stack" tabindex="0" :aria-label="t('room.tabs.summary')">
      <RoomHeading />
      <OwnSeat v-if="view.result && view.imported && !seated" :view :linked />
      <template v-if="view.result">
        <GameSummary :result="view.result" :analysis />
        <PartedLinks v-if="view.deal" :id="view.id" :deal="view.deal" />
        <ChallengeLink :view />
        <OwnSeat v-if="view.imported && seated" :view :linked />
      </template>
      <template v-else
        ><UiNotice>{{ t('room.unfinished') }}</UiNotice>
        <GoOnline
          :names="view.players.map(({ name }) => name)"
          :move="view.moveCount"
          :source="() => view.id"
      /></template>
      <AbuseButton v-if="hasOthers(view)" variant="quiet" :subject="{ game: view.id }" />
    </section>
    <ReviewBoard class="board" :figures />
    <section ref="panel" class="panel stack" tabindex="0" aria-labelledby="move-heading" data-panel>
      <MovePanel :figures />
      <RoomComments v-if="wide || look.tab === 'move'" />
      <SideChoice />
      <Teleport to="#page-tools" defer :disabled="!wide"><PositionActions /></Teleport>
    </section>
    <WithCompany><ReviewControls class="controls" /></WithCompany>
    <ChanceGraph v-if="view.result" class="graph" :figures />
    <MoveList class="moves" />
  </div>
</template>

<style scoped>
/* The room is one screen, and its parts scroll. Only a very low window scrolls the page. */
.room {
  display: flex;
  flex-direction: column;
  height: calc(100dvh - var(--header-height));
  min-height: 30rem;
}
/* The line about a lost connection must not push the step buttons off the screen. */
main:has([data-offline]) .room {
  height: calc(100dvh - var(--header-height) - 2rem);
}
.summary,
.panel,
.moves,
.board {
  position: relative;
  min-height: 0;
  overflow: hidden auto;
  outline-offset: -3px;
  scrollbar-width: thin;
}
.summary {
  --text-xl: var(--text-lg);
  --gap: var(--space-3);
  grid-auto-rows: max-content;
  padding: var(--space-3);
}
.panel {
  --gap: var(--space-2);
  flex: 1 0 6.5rem;
  grid-auto-rows: max-content;
  padding: var(--space-1) var(--space-3) var(--space-3);
  border-top: 1px solid var(--gold);
  background: var(--surface);
}
.before .panel {
  flex-basis: 13rem;
}
.panel :deep([data-move-words]) {
  order: -2;
}
.panel :deep(label) {
  font-size: var(--text-sm);
}
.moves {
  flex: 1;
}
@media (max-width: 959px) {
  .room:not(.on-move) .board,
  .room:not(.on-moves) .graph,
  .on-summary .controls {
    display: none;
  }
}
@media (max-width: 1239px) {
  .room:not(.on-summary) .summary,
  .room:not(.on-move) .panel,
  .room:not(.on-moves) .moves {
    display: none;
  }
}
/* A phone on its side. */
@media (560px <= width < 960px) and (height < 480px) {
  .room {
    min-height: 0;
  }
  .on-move {
    display: grid;
    grid-template: 'board panel' minmax(0, 1fr) 'board controls' auto / minmax(0, 1fr) 20rem;
  }
  .board {
    grid-area: board;
  }
  .panel {
    grid-area: panel;
  }
}
@media (min-width: 960px) {
  .room {
    display: grid;
    grid-template:
      'board side' minmax(0, 1fr)
      'controls side' auto
      'graph side' auto / minmax(0, 1fr) 20rem;
    gap: var(--space-2) var(--space-3);
    max-width: 100rem;
    max-height: 64rem;
    margin-inline: auto;
    padding: var(--space-2);
  }
  .board,
  .controls,
  .graph,
  .panel,
  .moves {
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
  }
  .board {
    grid-area: board;
  }
  .graph {
    grid-area: graph;
  }
  .summary,
  .panel,
  .moves {
    grid-area: side;
  }
  .summary {
    padding: 0;
  }
  .panel {
    padding-top: var(--space-2);
  }
}
@media (min-width: 1240px) {
  .room {
    grid-template:
      'summary board panel' minmax(0, 5fr)
      'summary board moves' minmax(0, 1fr)
      'summary controls moves' auto
      'summary graph moves' auto
      / clamp(18rem, 23vw, 24rem) minmax(0, 1fr) clamp(18.5rem, 25vw, 25rem);
  }
  .summary {
    grid-area: summary;
  }
  .panel {
    grid-area: panel;
  }
  .moves {
    grid-area: moves;
  }
}
</style>
