<script setup lang="ts">
import { legalMoves, type Move } from '@nobunaga/engine'
import { moveWords } from '@nobunaga/words/review'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { useAction } from '../../base/api/action.ts'
import GameBoard from '../../board/GameBoard.vue'
import GameStepper from '../../board/GameStepper.vue'
import { usePlayback } from '../../board/playback.ts'
import { loadScenes } from '../../board/scenes/load.ts'
import type { Step } from '../../board/steps.ts'
import { paragraph } from '../../board/words/names.ts'
import { t, words } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import { againstFigures } from '../../board/words/figures.ts'
import { useAttempt } from './attempt.ts'
import type { Opened } from './puzzles.worker.ts'
import { askShelf } from './shelf.ts'
import { ending, reasons, task } from './words.ts'

const { puzzle } = defineProps<{ puzzle: Opened }>()
const emit = defineEmits<{ answered: [solved: boolean] }>()

const action = useAction()
const attempt = useAttempt(puzzle.record, async (position, move, isFirst) => {
  const answer = await action.run(() => askShelf('answer', { position, move }))
  if (answer && isFirst) emit('answered', answer.correct)
  return answer
})

// A puzzle that has opened can be finished without a network.
void loadScenes()

const GENERALS = [0, 1, 2, 3, 4] as const

const start = puzzle.record.moves.length
const stepAt = (n: number): Step => attempt.steps[Math.min(n, attempt.steps.length - 1)] as Step
const seat = stepAt(start).position.turn ?? 0
const voice = computed(() => ({
  seats: GENERALS.slice(0, puzzle.record.players.length).map((n) => ({
    name: t(n === seat ? 'board.you' : `puzzles.generals.${n}`),
  })),
  viewer: seat,
}))

const { shown, scene, playing, cut, skip } = usePlayback(
  () => attempt.steps,
  (mover) => mover === seat,
)
/** Once the game is over, how many moves after the puzzle's position the reader has stepped to. */
const browsed = ref<number>()
const step = computed(() =>
  stepAt(browsed.value === undefined ? shown.value : start + browsed.value),
)
const over = computed(() => !playing.value && stepAt(shown.value).position.turn === null)
const wrong = computed(() => attempt.answers.find(({ correct }) => !correct))

const said = computed((): string[] => {
  // A solved puzzle is summed up by its first move.
  const told = attempt.answers.at(over.value && !wrong.value ? 0 : -1)
  if (!told) return [task(step.value.position)]
  const { position } = stepAt(start + told.after)
  const move = moveWords(words, 'doing', told.line[0] as Move, position)
  if (!over.value) return [t(wrong.value ? 'puzzles.refuting' : 'puzzles.right', { move })]
  return [
    t(wrong.value ? 'puzzles.wrong' : 'puzzles.solved', { move }),
    ending(voice.value, seat, stepAt(shown.value).position),
    ...reasons(voice.value, told, position),
    ...againstFigures(position, told.solution),
  ]
})

const board = useTemplateRef<{ focusPrompt(): void }>('board')
const note = useTemplateRef<HTMLElement>('note')
watch(over, () => over.value && note.value?.focus(), { flush: 'post' })

async function takeBack(count: number): Promise<void> {
  browsed.value = undefined
  attempt.keep(count)
  await nextTick()
  board.value?.focusPrompt()
}

async function showSolution(solution: Move): Promise<void> {
  await takeBack(attempt.answers.length - 1)
  await attempt.play(solution)
}
</script>

<template>
  <!-- Above the board, whose height changes as one steps through the line. -->
  <div class="note stack on-lacquer" data-puzzle-note>
    <p ref="note" tabindex="-1" aria-live="polite">{{ paragraph(said) }}</p>
    <div v-if="over" class="row">
      <template v-if="wrong">
        <UiButton variant="primary" icon="refresh" @click="takeBack(attempt.answers.length - 1)">
          {{ t('puzzles.again') }}
        </UiButton>
        <UiButton icon="eye" @click="showSolution(wrong.solution)">
          {{ t('puzzles.show') }}
        </UiButton>
      </template>
      <slot v-else />
    </div>
  </div>
  <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
  <GameStepper
    v-if="over"
    :model-value="step.number - start"
    :last="shown - start"
    @update:model-value="browsed = $event"
  />
  <GameBoard
    ref="board"
    :step
    :scene
    v-bind="voice"
    :legal-moves="playing || over ? [] : legalMoves(step.position)"
    :busy="action.busy"
    :skippable="playing"
    @move="attempt.play"
    @cut="cut"
    @skip="skip"
  />
</template>

<style scoped>
.note {
  --gap: var(--space-2);
  padding: var(--space-2);
  font-size: var(--text-sm);
  line-height: 1.35;
}
p:focus {
  outline: none;
}
@media (min-width: 640px) {
  .note {
    margin-bottom: var(--space-2);
    padding-inline: var(--space-4);
    border-radius: var(--radius);
    font-size: var(--text-md);
  }
}
</style>
