<script setup lang="ts">
import type { Move } from '@nobunaga/engine'
import { useId } from 'vue'
import { t } from '../../locales/i18n.ts'
import UiButton from '../../ui/UiButton.vue'
import { useSitting } from '../sitting.ts'
import { hints } from '../words/hints.ts'
import { moveLabel, paragraph } from '../words/names.ts'
import StageFoot from './StageFoot.vue'

defineProps<{ move: Move; busy: boolean }>()
defineEmits<{ confirm: [] }>()
const sitting = useSitting()
const id = useId()

/** The key that chose the move must not confirm it by being held down. */
function ignoreRepeat(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault()
}
</script>

<template>
  <StageFoot class="confirm-bar">
    <span :id>
      <b class="sr-only">{{ moveLabel(move, sitting.position) }}</b>
      {{ paragraph(hints(sitting.voice, sitting.position, move, sitting.counted)) }}
    </span>
    <template #button>
      <UiButton
        variant="primary"
        :busy
        :aria-describedby="id"
        data-confirm
        @click="$emit('confirm')"
        @keydown="ignoreRepeat"
      >
        {{ t(move.type === 'attack' ? 'board.confirm.attack' : 'board.confirm.take') }}
      </UiButton>
    </template>
  </StageFoot>
</template>

<style scoped>
.confirm-bar {
  position: sticky;
  bottom: 0;
  z-index: 2;
  box-shadow: 0 -1px var(--gold);
}
.ui-button {
  min-width: 5.5rem;
}
</style>
