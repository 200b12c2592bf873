<script setup lang="ts">
import { clockwiseFrom, type Move, type Seat } from '@nobunaga/engine'
import { computed, provide, useTemplateRef, watch } from 'vue'
import { t } from '../base/words/i18n.ts'
import { announce } from '../base/ui/announce.ts'
import UiSwitch from '../base/ui/UiSwitch.vue'
import { useChoice } from './choice.ts'
import { isCramped } from './pace.ts'
import type { Scene } from './scene.ts'
import { AttackScene, GameResult, loadScenes } from './scenes/load.ts'
import { isImagined, SITTING, type Ahead } from './sitting.ts'
import ConfirmBar from './stage/ConfirmBar.vue'
import LastMove from './stage/LastMove.vue'
import TableStage from './stage/TableStage.vue'
import type { Step } from './steps.ts'
import CardFlights from './table/CardFlights.vue'
import ForecastLine from './table/ForecastLine.vue'
import NobunagaCamp from './table/NobunagaCamp.vue'
import PlayerSeat from './table/PlayerSeat.vue'
import { paragraph, type Voice } from './words/names.ts'
import { prompt } from './words/prompt.ts'
import { stepSentences } from './words/sentences.ts'

const props = withDefaults(
  defineProps<{
    step: Step
    /** The next step, while it is being told. */
    scene?: Scene
    seats: Voice['seats']
    /** Whose side of the table this is. */
    viewer?: Seat | null
    legalMoves?: readonly Move[]
    /** With it, the `ahead` slot holds the buttons. */
    ahead?: Ahead
    /** A move is on its way, and is not shown as made. */
    busy?: boolean
    /** The viewer's move waits for a connection. */
    unsent?: boolean
    /** Lays every hand face-up. */
    open?: boolean
    /** Calls the viewer by name, not "you". */
    named?: boolean
    /** A short label for some of the choices, by their `moveKey`. */
    marks?: Readonly<Record<string, string>>
    skippable?: boolean
    /** The game was cancelled at this position. */
    stopped?: boolean
    /** Something lies above the board, so a small phone has one row for the hand. */
    crowded?: boolean
    /** Nobunaga makes a remark now and then. */
    speaks?: boolean
  }>(),
  { scene: undefined, viewer: null, legalMoves: () => [], ahead: undefined, marks: () => ({}) },
)
const emit = defineEmits<{ move: [move: Move]; skip: []; cut: [] }>()
/** The viewer has asked to be told what the hidden hands hold. */
const counting = defineModel<boolean>('counting', { default: false })

const board = useTemplateRef('board')
const { chosen, choose, confirm, cancel, focusPrompt } = useChoice(props, board, (move) =>
  emit('move', move),
)

const count = computed(() => (props.scene?.beat.kind === 'count' ? props.scene : undefined))
/** The count takes the table's place, and an attack's scene lies over it. */
const laid = computed(() => count.value?.step ?? props.step)
const position = computed(() => props.ahead?.position ?? laid.value.position)
const finished = computed(() => position.value.phase === 'finished')
const voice = computed(() => ({ seats: props.seats, viewer: props.named ? null : props.viewer }))
const hidden = computed(
  () => position.value.rules.hands === 'hidden' && !props.open && !finished.value,
)
const counted = computed(() => !hidden.value || counting.value)
const preparing = computed(() => position.value.phase === 'preparation')
const largeTable = computed(() => position.value.players.length > 3)
const near = computed(() => {
  const filled = position.value.phase === 'battle' || (preparing.value && largeTable.value)
  return !isCramped.value || (!filled && !props.crowded)
})
const rivals = computed(() =>
  clockwiseFrom(position.value, props.viewer ?? 0).filter((seat) => seat !== props.viewer),
)

provide(
  SITTING,
  computed(() => ({
    step: laid.value,
    position: position.value,
    voice: voice.value,
    counted: counted.value,
    stopped: props.stopped,
    moves: props.ahead?.moves ?? props.legalMoves,
    chooser: props.ahead?.chooser ?? position.value.turn ?? 0,
    ahead: props.ahead,
    chosen: chosen.value,
    marks: props.marks,
    choose,
    focusPrompt,
  })),
)

watch(
  () => props.step.number,
  () => {
    const next =
      props.skippable || props.stopped
        ? []
        : [prompt(voice.value, props.step.position, props.legalMoves.length > 0)]
    announce(paragraph([...stepSentences(voice.value, props.step), ...next]))
  },
)

watch(
  () => position.value.phase === 'battle',
  (battle) => battle && loadScenes(),
  { immediate: true },
)

defineExpose({ focusPrompt })
</script>

<template>
  <section
    ref="board"
    class="game-board"
    :aria-label="t('board.table')"
    data-board
    :data-step="step.number"
    @keydown.esc="cancel"
  >
    <div
      class="table"
      :data-imagined="isImagined({ position, step: laid }) || undefined"
      :class="{ squeezed: isCramped && largeTable }"
    >
      <NobunagaCamp v-if="!finished" :speaks :large="preparing || !isCramped">
        <template v-if="preparing && !stopped" #default><ForecastLine :viewer /></template>
      </NobunagaCamp>
      <div v-if="!finished" class="rivals" :class="`of-${rivals.length}`">
        <PlayerSeat v-for="seat in rivals" :key="seat" :seat :face-up="counted">
          <slot name="seat" :seat />
        </PlayerSeat>
      </div>
      <slot name="note" />
      <TableStage :unsent>
        <GameResult
          v-if="finished"
          :position
          :attacks="laid.attacks"
          :counted="count?.beat.n"
          v-bind="voice"
          ><slot name="result"
        /></GameResult>
        <template #scene>
          <div v-if="scene" class="scene" :class="{ clear: count }" data-scene @click="emit('cut')">
            <AttackScene v-if="!count" :scene :voice />
          </div>
        </template>
      </TableStage>
      <slot name="ahead" />
      <ConfirmBar v-if="chosen" :move="chosen" :busy @confirm="confirm" />
      <LastMove v-else-if="!ahead" class="last" :silent="!!scene" :skippable @skip="emit('skip')" />
      <PlayerSeat v-if="viewer !== null && !finished" :seat="viewer" face-up :near class="own">
        <slot name="seat" :seat="viewer" />
      </PlayerSeat>
      <LastMove v-if="ahead && !isImagined({ position, step })" class="below" :skippable="false" />
      <div v-if="hidden || $slots.actions" class="actions row">
        <slot name="actions" />
        <div v-if="hidden" class="count-switch small">
          <UiSwitch v-model="counting" :label="t('ui.settings.countCards')" />
        </div>
      </div>
    </div>
    <CardFlights />
  </section>
</template>

<style scoped>
.game-board {
  position: relative;
  container: board / inline-size;
}
.table {
  --edge: var(--space-2);
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  background: var(--surface);
  box-shadow: 0 1px var(--line);
}
/* Nothing of an imagined position may pass for the game's own. */
[data-imagined] {
  position: relative;

  &::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 1;
    border: 3px dashed var(--gold-ink);
    border-radius: inherit;
    background: repeating-linear-gradient(135deg, transparent 0 9px, #8884 9px 10px);
    pointer-events: none;
  }
  :deep(.score-mark) {
    font-style: italic;
  }
  :deep(.score-mark b)::before {
    content: '(';
  }
  :deep(.score-mark b)::after {
    content: ')';
  }
}
.scene {
  position: absolute;
  inset: 0;
  z-index: 2;
  cursor: pointer;

  &:not(.clear) {
    background: var(--black-lacquer);
    animation: dim 160ms ease-out;
  }
}
.rivals {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  gap: 1px;
  background: var(--line);
}
.own,
.below {
  border-top: 1px solid var(--line);
}
/* A large table fills a small phone, so the rivals lie below the hand, from first move to last. */
.squeezed > :is(.rivals, .below, .actions) {
  order: 1;
  /* Else the browser holds the rivals still while a panel grows, and scrolls the market away. */
  overflow-anchor: none;
}
/* In one row with the hand, the clock has little room. */
.own:not(.near) :deep(.ui-badge) {
  padding-inline: var(--space-1);

  .ui-icon {
    display: none;
  }
}
.actions {
  justify-content: space-between;
  padding: var(--space-1) var(--edge);
  border-top: 1px solid var(--line);
}
.count-switch {
  margin-left: auto;
}
.actions:empty {
  display: none;
}
@container board (min-width: 600px) {
  .table {
    --edge: var(--space-4);
    overflow: clip;
    border-radius: var(--radius-lg);
    box-shadow:
      0 0 0 1px var(--line),
      var(--shadow);
  }
  .rivals {
    grid-auto-flow: column;
  }
}
@keyframes dim {
  from {
    opacity: 0;
  }
}
</style>
