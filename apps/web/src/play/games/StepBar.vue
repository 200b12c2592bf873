<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { watch } from 'vue'
import GameStepper from '../../board/GameStepper.vue'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import type { Screen } from './screen.ts'
import { isRunning } from './seats.ts'

const props = defineProps<{ view: View; screen: Screen }>()
defineEmits<{ step: [step: number] }>()

// On a phone the stepper and the log lie below the board that they change.
watch(
  () => props.screen.mode === 'past' && props.screen.at,
  (step) => step !== false && scrollTo({ top: 0 }),
)
</script>

<template>
  <div class="step-bar" :class="{ docked: screen.mode === 'past' || !isRunning(view) }">
    <GameStepper
      :model-value="screen.at"
      :last="screen.steps.length - 1"
      @update:model-value="$emit('step', $event)"
    />
    <UiButton
      v-if="screen.mode === 'past' && isRunning(view)"
      variant="primary"
      block
      @click="screen.skip()"
    >
      {{ t('game.backToLive') }}
    </UiButton>
  </div>
</template>

<style scoped>
/* The board's height changes from step to step, and the buttons must stay under the thumb. */
@media (max-width: 959px) {
  .docked {
    position: fixed;
    inset: auto 0 0;
    z-index: 10;
    padding: 0 var(--space-2) max(var(--space-1), env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
}
</style>
