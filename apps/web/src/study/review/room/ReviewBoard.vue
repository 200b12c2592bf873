<script setup lang="ts">
import { legalMoves, moveKey, type Move } from '@nobunaga/engine'
import { roughPercent } from '@nobunaga/words/review'
import { useElementSize } from '@vueuse/core'
import { computed, provide, useTemplateRef, watch } from 'vue'
import GameResult from '../../../board/scenes/GameResult.vue'
import { SITTING, type Sitting } from '../../../board/sitting.ts'
import TableStage from '../../../board/stage/TableStage.vue'
import CardFlights from '../../../board/table/CardFlights.vue'
import NobunagaCamp from '../../../board/table/NobunagaCamp.vue'
import PlayerSeat from '../../../board/table/PlayerSeat.vue'
import { t } from '../../../base/words/i18n.ts'
import UiIcon from '../../../base/ui/UiIcon.vue'
import type { Figures } from '../study/options.ts'
import { useRoom } from '../study/room.ts'
import { tagsFor } from '../study/tags.ts'
import { swiping } from './swipe.ts'
import ReviewScene from './ReviewScene.vue'

const { figures } = defineProps<{ figures: Figures }>()
const room = useRoom()
const { study, look } = room
const board = useTemplateRef<HTMLElement>('board')
const swipes = swiping((way) => room.step(way))
const position = computed(() => study.step.position)
const outlook = computed(() => figures.outlookAt(study.at))

const tags = computed(() => {
  const played = study.before && study.played[study.move]?.move
  return played ? tagsFor(played, room.swingAt(study.move)) : undefined
})

// Where the words leave too little room for the whole table, the choices stay in sight.
const { height } = useElementSize(board)
watch(
  [tags, height],
  () => board.value?.scrollTo({ top: tags.value ? board.value.scrollHeight : 0 }),
  { flush: 'post' },
)

function focusPrompt(): void {
  board.value?.querySelector<HTMLElement>('[data-prompt]')?.focus({ preventScroll: true })
}

/** A try costs nothing, so it needs no confirming. The end of a double tap is not another. */
function choose(move: Move, event: MouseEvent): void {
  if (event.detail > 1) return
  focusPrompt()
  room.tryMove(study.at, move)
}

const sitting = computed((): Sitting => {
  const { step, at } = study
  const { turn, rules } = step.position
  const seat = look.side ?? turn ?? 0
  const counted = look.side === null || rules.hands === 'open'
  const moves = room.view.result ? legalMoves(step.position) : []
  const chances = figures.optionsAt(at)?.moves ?? []
  const mover: Sitting = {
    step,
    position: step.position,
    voice: room.voiceOf(study.isReal(at + 1) ? at + 1 : Infinity),
    counted,
    stopped: room.view.status === 'cancelled' && at === room.view.moveCount,
    moves,
    chooser: seat,
    ahead: undefined,
    chosen: undefined,
    marks: Object.fromEntries(
      chances.map((one) => [moveKey(one.move), roughPercent(one, turn ?? 0)]),
    ),
    tags: tags.value,
    choose,
    focusPrompt,
  }
  if (seat === turn) return mover

  // On another's turn the cards on offer show the viewer's own counts, and cannot be taken.
  const shown = counted ? [] : legalMoves(step.position)
  const list = { chooser: seat, position: step.position, moves: shown, listed: [] }
  return { ...mover, ...list, marks: {}, ahead: { ...list, question: undefined, tap: undefined } }
})
provide(SITTING, sitting)
</script>

<!-- The table without the viewer's large hand and the bars of play, so that words fit below it. -->
<template>
  <section
    ref="board"
    class="review-board"
    :class="{ supposed: study.detour.length > 0, tagged: tags }"
    :aria-label="t('board.table')"
    tabindex="0"
    data-board
    :data-step="study.at"
    v-on="swipes"
  >
    <div class="table">
      <NobunagaCamp />
      <div v-if="position.turn !== null" class="seats" :class="`of-${position.players.length}`">
        <PlayerSeat
          v-for="(_, seat) in position.players"
          :key="seat"
          :seat
          :face-up="sitting.counted || seat === look.side"
        >
          <UiIcon v-if="seat === look.side" name="eye" :label="t('room.controls.side')" />
          <b v-if="outlook" class="chance" :title="t('room.graph.title')" data-chance>
            <span class="sr-only">{{ t('room.graph.title') }}</span>
            {{ roughPercent(outlook, seat) }}
          </b>
        </PlayerSeat>
      </div>
      <TableStage class="stage">
        <GameResult v-if="position.turn === null" :position v-bind="room.voice" />
        <template #scene><ReviewScene v-if="look.autoplay" /></template>
      </TableStage>
    </div>
    <CardFlights />
  </section>
</template>

<style scoped>
.review-board {
  container: board / inline-size;
}
.table {
  --edge: var(--space-2);
  display: flex;
  flex-direction: column;
  min-height: 100%;
  background: var(--surface);
}
.table > * {
  flex: none;
}
.seats {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  gap: 1px;
  background: var(--line);
}
.chance {
  flex: none;
  color: var(--banner);
  font-variant-numeric: tabular-nums;
}
.table > .stage {
  flex-grow: 1;
  min-height: 0;
}
.supposed .stage {
  outline: 2px dashed var(--gold-ink);
  outline-offset: -3px;
}
.stage :deep(.targets) {
  row-gap: var(--space-3);
  padding-top: 6px;
}
/* A tag is a second line above the figure, as a card is too narrow for both. */
.tagged :deep(:is(.market, .columns)) {
  margin-top: var(--space-4);
}
.stage :deep(:is([data-tag] .lifts, .target[data-tag])) {
  box-shadow:
    0 0 0 1px var(--surface),
    0 0 0 4px var(--tag);
}
.stage :deep([data-tag] .choice-mark) {
  top: auto;
  bottom: calc(100% - 5px);
  border-radius: var(--radius-sm);
  background: var(--tag);
  line-height: 1.15;
}
.stage :deep(:not(.target) > .choice-mark .choice-tag) {
  display: block;
}
.stage :deep(.target .choice-tag) {
  margin-right: var(--space-1);
}
@container board (max-width: 599px) {
  .table > .stage {
    gap: var(--space-1);
    padding-block: 2px var(--space-1);
  }
  /* The reason below needs the room, and tells what the lead is worth here. */
  .tagged :deep([data-lead-legend]) {
    display: none;
  }
  .table :deep(.camp) {
    --score: var(--text-lg);
    row-gap: 0;
    padding-block: 0 var(--space-1);
  }
  .stage :deep(.heading) {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 var(--space-2);
  }
  .stage :deep(.heading h2) {
    padding: 0;
    background: none;
    color: var(--accent);
    font: 700 var(--text-xs) / 1.5 var(--font-body);
    clip-path: none;
  }
  .stage :deep(.result) {
    gap: var(--space-1);
  }
  .stage :deep(.result h2) {
    font-size: var(--text-md);
  }
  .stage :deep(.result li) {
    padding-block: 1px;
  }
}
@container board (min-width: 600px) {
  .table {
    --edge: var(--space-4);
  }
  .seats {
    grid-auto-flow: column;
  }
  .table :deep(.camp),
  .table > .stage {
    padding-block: var(--space-2);
  }
  /* A laptop's window, which also holds the graph. */
  @media (max-height: 759px) {
    .table :deep(.camp) {
      --mini: 26px;
      padding-block: var(--space-1);
    }
    .table :deep(.face) {
      font-size: 56px;
    }
    .stage :deep(.heading) {
      grid-auto-flow: column;
      place-content: center;
      align-items: center;
      column-gap: var(--space-3);
    }
    .stage :deep(h2) {
      font-size: var(--text-md);
    }
    .stage :deep(.result) {
      width: min(100%, 36rem);
    }
    .stage :deep(.result li) {
      grid-template: 'who sum total' / minmax(0, 11rem) minmax(0, 1fr) auto;
      align-items: center;
      padding-block: 2px;
    }
  }
}
</style>
