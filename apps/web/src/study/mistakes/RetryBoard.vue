<script setup lang="ts">
import { bareMove, legalMoves, type GameRecord, type Move } from '@nobunaga/engine'
import type { Mistake } from '@nobunaga/protocol'
import { computed, nextTick, onMounted, ref, useTemplateRef, watch } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { api, refusedAs } from '../../base/api/client.ts'
import { useToday } from '../../base/api/today.ts'
import GameBoard from '../../board/GameBoard.vue'
import { useScene } from '../../board/scene.ts'
import { stepsOf, type Step } from '../../board/steps.ts'
import { paragraph } from '../../board/words/names.ts'
import AdviceLink from '../learn/advice/AdviceLink.vue'
import { againstFigures } from '../../board/words/figures.ts'
import { t } from '../../base/words/i18n.ts'
import { adviceOn } from '../review/judgement/advice.ts'
import { replayedBeats } from '../review/room/autoplay.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import { answerSentences, missText, returnText, type Tried } from './words.ts'

/** With `follows`, the button that led here is gone, so the task takes the focus. */
const props = defineProps<{
  mistake: Mistake
  record: GameRecord
  tried?: Tried
  follows: boolean
}>()
const emit = defineEmits<{ answered: [tried: Tried]; next: [] }>()
const { game, move: n, seat } = props.mistake

function stepAfter(...more: Move[]): Step {
  const moves = [...props.record.moves.slice(0, n - 1), ...more.map((one) => ({ seat, ...one }))]
  return stepsOf({ ...props.record, moves }).at(-1) as Step
}

const start = stepAfter()
const voice = { seats: props.record.players, viewer: seat }
const today = useToday()
const action = useAction()
/** A newer judge may have unmarked the move. Only then is there a way on without an answer. */
const gone = ref(false)
const answer = computed(() => {
  const { tried } = props
  return tried?.found || tried?.move === null ? tried : undefined
})
const advice = computed(() => adviceOn(voice, answer.value?.swing, start.position))

const better = ({ found, move, best }: Tried): Move => (found && move ? move : best.move)
const step = computed(() => (answer.value ? stepAfter(better(answer.value)) : start))
const { scene, start: tell, cut } = useScene()
watch(step, (now) => tell(now, now === start ? [] : replayedBeats(now)))
const counting = ref(false)
const showsFigures = computed(() => start.position.rules.hands === 'open' || counting.value)

const said = computed((): string[] => {
  if (answer.value)
    return [
      ...answerSentences(voice, answer.value, start.position),
      ...(showsFigures.value ? againstFigures(start.position, better(answer.value)) : []),
      ...returnText(answer.value, today.date),
    ]
  const last = props.tried
  return [last?.move ? missText(last, last.move, start.position) : t('mistakes.task')]
})

const note = useTemplateRef<HTMLElement>('note')
onMounted(() => props.follows && note.value?.focus())

async function send(move: Move | null): Promise<void> {
  const body = { move, date: today.date }
  const reply = await action.run(() =>
    api('POST /games/:id/mistakes/:n/answers', { params: { id: game, n }, body }).catch(
      (error: unknown) => {
        gone.value = refusedAs(error, 'no-such-mistake')
        throw error
      },
    ),
  )
  if (!reply) return
  emit('answered', { ...reply, move })
  await nextTick()
  note.value?.focus()
}
</script>

<template>
  <div class="note on-lacquer" :class="{ stack: answer }" data-retry-note>
    <p ref="note" tabindex="-1" aria-live="polite">{{ paragraph(said) }}</p>
    <div v-if="answer || gone" class="row">
      <UiButton variant="primary" icon="right" @click="emit('next')">
        {{ t('mistakes.next') }}
      </UiButton>
      <UiButton icon="chart" :to="`/games/${game}/review?before=${n}`">
        {{ t('mistakes.inReview') }}
      </UiButton>
      <AdviceLink v-if="advice" :advice />
    </div>
    <UiButton v-else icon="eye" @click="send(null)">{{ t('mistakes.show') }}</UiButton>
  </div>
  <UiNotice v-if="action.error" tone="error">{{ action.error }}</UiNotice>
  <GameBoard
    v-model:counting="counting"
    :step="scene ? start : step"
    :scene
    v-bind="voice"
    :legal-moves="answer ? [] : legalMoves(start.position)"
    :busy="action.busy"
    crowded
    @cut="cut"
    @move="send(bareMove($event))"
  />
</template>

<style scoped>
.note {
  --gap: var(--space-2);
  padding: var(--space-1) var(--space-2);
  font-size: var(--text-sm);
  line-height: 1.35;
}
.note:not(.stack) {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--gap);
}
.note:not(.stack) p {
  flex: 1 1 9rem;
}
p:focus {
  outline: none;
}
@media (min-width: 640px) {
  .note {
    margin-bottom: var(--space-2);
    padding: var(--space-2) var(--space-4);
    border-radius: var(--radius);
    font-size: var(--text-md);
  }
}
</style>
