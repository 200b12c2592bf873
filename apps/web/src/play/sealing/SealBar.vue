<script setup lang="ts">
import type { Seat } from '@nobunaga/engine'
import type { View } from '@nobunaga/protocol'
import { computed, nextTick, useId, watch } from 'vue'
import type { LiveGame } from '../../base/api/game.ts'
import { useCounting } from '../../board/counting.ts'
import { useSitting, type Ahead } from '../../board/sitting.ts'
import type { Step } from '../../board/steps.ts'
import { paragraph } from '../../board/words/names.ts'
import { t } from '../../base/words/i18n.ts'
import { announce } from '../../base/ui/announce.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiIcon from '../../base/ui/UiIcon.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import ChoiceBar from '../unsent/ChoiceBar.vue'
import UnsentBar from '../unsent/UnsentBar.vue'
import SealButtons from './SealButtons.vue'
import { useSealing } from './sealing.ts'
import ShowList from './ShowList.vue'
import { explanation, question } from './words.ts'

const props = defineProps<{
  game: LiveGame
  seat: Seat
  /** Read afresh, and not through props, so that the board never shows a list on a later step. */
  table: { view: () => View; steps: () => readonly Step[]; live: () => boolean }
}>()
const id = useId()
const counting = useCounting(() => props.game.params.id)
const sitting = useSitting()
const sealing = useSealing({ game: props.game, seat: props.seat, ...props.table })
const voice = computed(() => ({ seats: props.table.view().players, viewer: props.seat }))

const ahead = computed((): Ahead | undefined => {
  const { state, seat, position, moves, list, case: shown } = sealing
  if (state === 'idle' || state === 'offered') return undefined
  const fits = ({ after }: (typeof moves)[number]): boolean => after?.join() === shown?.key
  const asking = state === 'choosing' && position.turn !== seat
  return {
    chooser: seat,
    position: shown?.position ?? position,
    moves: moves.filter(fits),
    listed: list.filter(fits),
    question: asking ? question(voice.value, sealing) : undefined,
    tap: state === 'choosing' ? sealing.tap : undefined,
  }
})
const words = computed(() =>
  ahead.value
    ? explanation(voice.value, sealing, sealing.position.rules.hands === 'open' || counting.value)
    : '',
)

watch(
  () => sealing.state === 'choosing' && paragraph([ahead.value?.question ?? '', words.value]),
  (told) => told && announce(told),
)

// A press may take away its own button. The board's question is then where a keyboard goes on.
watch(
  () =>
    `${sealing.state} ${sealing.begun} ${sealing.blind} ${!sealing.case} ${sealing.stored?.standIn}`,
  async () => {
    const focused = document.activeElement
    await nextTick()
    if (!focused?.isConnected) sitting.value.focusPrompt()
  },
)

defineExpose({ sealing, ahead })
</script>

<template>
  <UiNotice v-if="sealing.sealer.error && !ahead" tone="error" data-seal-error>
    {{ sealing.sealer.error }}
  </UiNotice>
  <p v-else-if="sealing.ranOut && !ahead" class="ran-out" role="status" data-ran-out>
    {{ t('sealing.ranOut') }}
  </p>
  <UnsentBar v-if="sealing.state === 'unsent' && sealing.unsent" :unsent="sealing.unsent">
    {{ words }}
    <template #buttons>
      <UiButton v-if="sealing.position.turn !== seat" icon="edit" @click="sealing.open()">
        {{ t('sealing.change') }}
      </UiButton>
    </template>
  </UnsentBar>
  <ChoiceBar
    v-else-if="ahead"
    class="seal-bar"
    :class="sealing.state"
    role="group"
    :aria-label="t('sealing.title')"
    :aria-describedby="id"
    :data-sealing="sealing.state"
  >
    <!-- The bar sticks to the screen's foot, where it would cover a notice above it. -->
    <UiNotice v-if="sealing.sealer.error" tone="error" data-seal-error>
      {{ sealing.sealer.error }}
    </UiNotice>
    <p :id>
      <UiIcon v-if="sealing.state === 'sealed'" :name="sealing.stored?.standIn ? 'bot' : 'lock'" />
      <span>{{ words }}</span>
    </p>
    <SealButtons :sealing @count="counting = true">
      <template #sealed><ShowList :game :view="table.view()" /></template>
    </SealButtons>
  </ChoiceBar>
</template>

<style scoped>
.seal-bar {
  background: var(--surface);
  box-shadow: 0 -1px var(--gold);
}
.seal-bar > .ui-notice {
  grid-column: 1 / -1;
  padding-block: var(--space-1);
  font-size: var(--text-xs);
}
.sealed {
  background: var(--good-wash);
}
p {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: 2.7em;
  overflow-wrap: anywhere;
}
.ran-out {
  justify-content: center;
  min-height: 0;
  padding: 2px var(--edge);
  background: var(--bad-wash);
  font-size: var(--text-xs);
  font-weight: 700;
  line-height: 1.35;
}
p > .ui-icon {
  color: var(--good);
  font-size: var(--text-lg);
}
@container board (min-width: 600px) {
  .ran-out {
    font-size: var(--text-sm);
  }
}
</style>
