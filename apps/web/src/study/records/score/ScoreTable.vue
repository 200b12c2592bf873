<script setup lang="ts">
import { legalMoves, moveKey } from '@nobunaga/engine'
import { refAutoReset } from '@vueuse/core'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import GameBoard from '../../../board/GameBoard.vue'
import { DOUBLE_TAP_MS } from '../../../board/pace.ts'
import type { Ahead } from '../../../board/sitting.ts'
import { t } from '../../../base/words/i18n.ts'
import { announce } from '../../../base/ui/announce.ts'
import { keepAwake } from '../../../base/ui/awake.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import UiNotice from '../../../base/ui/UiNotice.vue'
import AttackReport from './AttackReport.vue'
import CardPalette from './CardPalette.vue'
import CorrectDialog from './CorrectDialog.vue'
import { useKept } from './kept.ts'
import ScoreMenu from './ScoreMenu.vue'
import { cardsToTurn, progressOf, stillInDeck, type Entered, type Sheet } from './sheet.ts'
import { shownAt } from './shown.ts'
import { entryText } from './words.ts'

const TWICE_SHOWN_MS = 5000

const { sheet } = defineProps<{ sheet: Sheet }>()
const kept = useKept()
const board = useTemplateRef<{ focusPrompt: () => void }>('board')
const progress = computed(() => progressOf(sheet))
const seats = computed(() => sheet.names.map((name) => ({ name })))
const listing = ref(false)
const slot = ref<string>()
const correcting = computed(() => progress.value.places.find((one) => one.slot === slot.value))
const place = computed(() => correcting.value ?? progress.value.next)
const shown = computed(() => shownAt(progress.value, place.value))
/** How many entries the last one has left without a use. */
const dropped = ref(0)
/** Two equal cards in a row are common, so both halves of a double tap count, and the page says so. */
const twice = refAutoReset('', TWICE_SHOWN_MS)
const justEntered = refAutoReset('', DOUBLE_TAP_MS)

function enter(value: Entered): void {
  if (!place.value) return
  const first = justEntered.value
  justEntered.value = entryText({ ...place.value, value }, sheet.names)
  twice.value = first && t('score.twice', { first, second: justEntered.value })
  const entered = { ...sheet, entries: [...sheet.entries, [place.value.slot, value] as const] }
  dropped.value = progressOf(entered).unused - progress.value.unused
  kept.sheet = entered
  slot.value = undefined
}

function undo(): void {
  if (!correcting.value) kept.sheet = { ...sheet, entries: sheet.entries.slice(0, -1) }
  slot.value = undefined
  dropped.value = 0
  twice.value = ''
  justEntered.value = ''
  announce(t('score.undone'))
}

/** Every seat is played from this one device, and a tap is the move. */
const ahead = computed((): Ahead | undefined => {
  if (!place.value) return undefined
  const { kind, index, position: whole } = place.value
  const { position } = shown.value.step
  const common = { chooser: position.turn ?? 0, position, listed: [] }
  if (kind === 'move')
    return { ...common, moves: legalMoves(position), question: undefined, tap: enter, quick: true }
  const question =
    position.phase === 'opening'
      ? t('score.turnColumn', { column: Math.floor(index / 2) + 1, n: (index % 2) + 1 })
      : t('score.turn', { n: index + 1, of: cardsToTurn(whole) })
  return { ...common, moves: [], question, tap: undefined }
})

const marks = computed(() => {
  const value = correcting.value?.value
  return typeof value === 'object' ? { [moveKey(value)]: t('score.entered') } : {}
})

/** A card can be any that the box still held as it was turned up. */
const possible = computed(() => {
  const { places, record } = progress.value
  const turned = places.filter(({ kind }) => kind === 'card')
  const at = correcting.value ? turned.indexOf(correcting.value) : undefined
  return stillInDeck(sheet, record.deck.slice(0, at))
})

/** The set-up and the palette take the focus with them when they go. */
function catchFocus(): void {
  if (document.activeElement === document.body) board.value?.focusPrompt()
}
onMounted(catchFocus)
watch(() => place.value?.kind, catchFocus, { flush: 'post' })

const finish = (): void => void kept.finish(progress.value.record)

keepAwake()
</script>

<template>
  <div class="score">
    <h1 class="sr-only">{{ t('home.links.score.title') }}</h1>
    <Teleport to="#page-tools" defer>
      <UiButton
        variant="quiet"
        icon="left"
        :held="sheet.entries.length === 0"
        data-undo
        @click="undo"
      >
        {{ t('score.undo') }}
      </UiButton>
      <UiButton
        variant="quiet"
        icon="edit"
        :label="t('score.correct.title')"
        @click="listing = true"
      />
    </Teleport>
    <UiNotice v-if="correcting" icon="edit" class="strip">
      {{ t('score.correct.now', { entry: entryText(correcting, sheet.names) }) }}
      <template #actions>
        <UiButton @click="slot = undefined">{{ t('score.correct.leave') }}</UiButton>
      </template>
    </UiNotice>
    <UiNotice v-else-if="place?.value" tone="warning" class="strip" data-misfit>
      {{ t('score.correct.misfit', { entry: entryText(place, sheet.names) }) }}
      {{ progress.waiting > 0 ? t('score.correct.kept', { n: progress.waiting }) : '' }}
    </UiNotice>
    <UiNotice v-else-if="progress.waiting > 0" tone="warning" class="strip">
      {{ t('score.correct.gap') }} {{ t('score.correct.kept', { n: progress.waiting }) }}
    </UiNotice>
    <UiNotice v-if="dropped > 0" class="strip">{{
      t('score.correct.dropped', { n: dropped })
    }}</UiNotice>
    <UiNotice v-if="twice" tone="warning" class="strip over" data-twice>{{ twice }}</UiNotice>
    <GameBoard
      ref="board"
      :step="shown.step"
      :seats
      :ahead
      :marks
      :stopped="place?.kind === 'card'"
    >
      <template #ahead>
        <CardPalette
          v-if="place?.kind === 'card'"
          :cards="sheet.rules.cards"
          :possible
          @turn="enter"
        />
        <AttackReport v-for="attack in shown.attacks" :key="attack.faction" :attack :seats />
      </template>
      <template #result>
        <UiButton variant="primary" icon="chart" @click="finish">{{ t('score.finish') }}</UiButton>
      </template>
    </GameBoard>
    <ScoreMenu :sheet :progress />
    <CorrectDialog v-model:open="listing" :progress :names="sheet.names" @choose="slot = $event" />
  </div>
</template>

<style scoped>
.score {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  width: min(100%, 56rem);
  margin-inline: auto;
  padding-bottom: var(--space-5);
}
.strip {
  margin: var(--space-1) var(--space-2);
  font-size: var(--text-sm);
}
/* Nothing may move under a finger that is tapping. */
.over {
  position: fixed;
  inset: var(--header-height) 0 auto;
  z-index: 21;
  max-width: 40rem;
  margin-inline: auto;
  pointer-events: none;
}
/* As narrow as the four places, so that they keep their room. */
@media (max-width: 479px) {
  [data-undo] {
    flex-direction: column;
    gap: 2px;
    padding: 0 var(--space-1);
    font-size: 0.6875rem;

    :deep(.ui-icon) {
      font-size: var(--text-md);
    }
  }
}
@media (min-width: 640px) {
  .score {
    padding: var(--space-4);
  }
}
</style>
