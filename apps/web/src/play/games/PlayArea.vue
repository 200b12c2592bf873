<script setup lang="ts">
import type { Move } from '@nobunaga/engine'
import { movesFrom, originOf, type Hint, type View } from '@nobunaga/protocol'
import { useMediaQuery } from '@vueuse/core'
import { computed, defineAsyncComponent, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import type { LiveGame } from '../../base/api/game.ts'
import { useCounting } from '../../board/counting.ts'
import GameBoard from '../../board/GameBoard.vue'
import { isCramped } from '../../board/pace.ts'
import type { Ahead } from '../../board/sitting.ts'
import { moveLabel } from '../../board/words/names.ts'
import { t } from '../../base/words/i18n.ts'
import SealBar from '../sealing/SealBar.vue'
import SealTools from '../sealing/SealTools.vue'
import type { Sealing } from '../sealing/sealing.ts'
import { useNewcomer } from '../teaching/newcomer.ts'
import UnsentBar from '../unsent/UnsentBar.vue'
import { lazyPart } from '../../base/words/lazy-part.ts'
import UiNotice from '../../base/ui/UiNotice.vue'
import AwaitedLine from './AwaitedLine.vue'
import DeadlineBadge from './DeadlineBadge.vue'
import OwnClock from './OwnClock.vue'
import type { Device } from './device.ts'
import GameEnd from './GameEnd.vue'
import HandCover from './HandCover.vue'
import { hintMarks, hintText } from './hint.ts'
import { useMover } from './move.ts'
import NextGame from './NextGame.vue'
import type { Screen } from './screen.ts'
import SeatMarks from './SeatMarks.vue'
import { isDismissed, isRunning, isSeated, isSolo } from './seats.ts'

const FirstGameCoach = lazyPart(() => import('../teaching/FirstGameCoach.vue'), ['coach'])
const PlayItOut = lazyPart(() => import('./PlayItOut.vue'), ['ending'])
const HintButton = defineAsyncComponent(() => import('./HintButton.vue'))
const TakebackButton = defineAsyncComponent(() => import('./TakebackButton.vue'))

const props = defineProps<{
  game: LiveGame
  view: View
  screen: Screen
  device: Device
  crowded: boolean
}>()
const newcomer = useNewcomer()
const mover = useMover(props.game)
const counting = useCounting(() => props.view.id)
const board = useTemplateRef<{ focusPrompt: () => void }>('board')
const bar = useTemplateRef<{ sealing: Sealing; ahead: Ahead | undefined }>('bar')
const narrow = useMediaQuery('(max-width: 599px)')
const lastHint = shallowRef<Hint>()

/** The record may trail the view, and a choice belongs to the view's position alone. */
const live = computed(
  () => props.screen.mode === 'live' && props.screen.at === props.view.moveCount,
)
const passTo = computed(() =>
  live.value ? props.view.players[props.device.passTo ?? -1] : undefined,
)
const sealing = computed(() => bar.value?.ahead && bar.value.sealing)
const choices = computed(() =>
  live.value && !passTo.value && !sealing.value && !mover.unsent ? props.view.legalMoves : [],
)
const asked = computed(() => choices.value.length > 0 || !!sealing.value?.awaited)
const hint = computed(() =>
  lastHint.value?.moveCount === props.screen.at ? lastHint.value : undefined,
)

const catchingUp = computed(
  () => props.screen.mode === 'catching-up' && props.screen.scene?.beat.kind !== 'count',
)

const inLastBattle = computed(() => {
  const { board } = props.view
  const playing = live.value && isRunning(props.view) && isSeated(props.view)
  return playing && board?.phase === 'battle' && board.campaign === 2
})

const hasChosen = computed(() =>
  props.screen.steps
    .slice(movesFrom(originOf(props.view.source)) + 1)
    .some(({ move }) => move?.seat === props.view.you && move?.cause !== 'forced'),
)

const madeByHand = computed(
  () =>
    props.screen.steps.filter(({ move }) => move?.seat === props.view.you && !move?.cause).length,
)

/** The seat that may choose ahead: one's only one, where another person could be kept waiting. */
const sealer = computed(() =>
  isRunning(props.view) && !props.device.shared && !isSolo(props.view) && !isDismissed(props.view)
    ? props.view.you
    : null,
)
const table = { view: () => props.view, steps: () => props.screen.steps, live: () => live.value }

// Others' picks must not take the cards from under a list in the making.
watch(
  () => props.screen.mode === 'playing' && bar.value?.sealing.begun,
  (hurry) => hurry && props.screen.skip(),
)

// A battle's case needs all of a phone's height, and what was missed is not about it.
watch(
  () => !!sealing.value?.case,
  (shown) => shown && props.screen.forgetMissed(),
)

async function lift(): Promise<void> {
  props.device.passed()
  await nextTick()
  board.value?.focusPrompt()
}

function play(move: Move): void {
  props.screen.skip()
  void mover.play(move, props.view)
}

defineExpose({ sealing: computed(() => (live.value ? bar.value?.sealing : undefined)) })
</script>

<template>
  <div v-if="screen.step" class="play-area">
    <GameBoard
      ref="board"
      v-model:counting="counting"
      :step="screen.step"
      :scene="screen.scene"
      :seats="view.players"
      :viewer="device.viewer"
      :legal-moves="choices"
      :ahead="screen.scene ? undefined : bar?.ahead"
      :busy="mover.busy"
      :unsent="live && !!mover.unsent?.choice.move"
      :open="view.status === 'finished' && screen.steps.length > view.moveCount"
      :stopped="view.status === 'cancelled' && screen.at === view.moveCount"
      :crowded
      :speaks="screen.mode !== 'past'"
      :named="device.shared"
      :marks="hint && hintMarks(hint)"
      :skippable="screen.mode === 'playing' || screen.mode === 'catching-up'"
      :inert="!!passTo"
      @move="play"
      @cut="screen.cut"
      @skip="screen.skip()"
    >
      <template #seat="{ seat }">
        <SeatMarks :view :seat :past="screen.at < view.moveCount" />
        <OwnClock v-if="asked && seat === view.you" :view />
      </template>
      <template #ahead>
        <div id="under-market" />
        <SealBar v-if="sealer !== null" ref="bar" :key="sealer" :game :seat="sealer" :table />
        <UnsentBar v-if="live && mover.unsent?.choice.move" :unsent="mover.unsent">
          {{
            t('unsent.move', { move: moveLabel(mover.unsent.choice.move, screen.step.position) })
          }}
        </UnsentBar>
      </template>
      <template #note>
        <UiNotice v-if="mover.error" tone="error" data-refused>{{ mover.error }}</UiNotice>
        <UiNotice v-else-if="hint" icon="hint" data-hint>
          {{
            hintText(
              hint,
              screen.step.position,
              counting || screen.step.position.rules.hands === 'open',
            )
          }}
        </UiNotice>
        <UiNotice v-else-if="catchingUp" icon="clock" data-catching-up>
          {{ t('game.catchUp') }}
        </UiNotice>
        <FirstGameCoach
          v-else-if="newcomer && isRunning(view) && isSeated(view) && screen.mode !== 'past'"
          :made="madeByHand"
          :sealed="view.players.some(({ yours, sealed }) => yours && sealed)"
        />
        <PlayItOut v-if="inLastBattle && !isCramped" :game :view :position="screen.step.position" />
      </template>
      <template v-if="isRunning(view) && screen.mode !== 'past'" #actions>
        <PlayItOut v-if="inLastBattle && isCramped" :game :view :position="screen.step.position" />
        <DeadlineBadge v-if="!asked" :view />
        <HintButton
          v-if="choices.length > 0 && isSolo(view) && !view.deal && !view.trial && !hint"
          :view
          @hint="lastHint = $event"
        />
        <TakebackButton v-if="hasChosen && isSolo(view) && !view.deal && !view.trial" :view />
        <SealTools v-if="bar && live" :sealing="bar.sealing" />
        <AwaitedLine v-if="live && isSeated(view)" :view />
        <!-- On a phone this row is below the fold. -->
        <Teleport to="#page-tools" defer :disabled="!narrow">
          <NextGame v-if="!screen.scene" :view :compact="narrow" />
        </Teleport>
      </template>
      <template #result><GameEnd :view /><NextGame :view /></template>
    </GameBoard>
    <HandCover v-if="passTo" :key="passTo.name" :name="passTo.name" @lift="lift" />
  </div>
</template>

<style scoped>
.play-area {
  position: relative;
}
</style>
