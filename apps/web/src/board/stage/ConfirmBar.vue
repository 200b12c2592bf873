<script setup lang="ts">
import type { Move } from '@nobunaga/engine'
import { computed, useId } from 'vue'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import { useSitting } from '../sitting.ts'
import { moveLabel, paragraph } from '../words/names.ts'
import { previews } from '../words/previews.ts'
import StageFoot from './StageFoot.vue'

const props = defineProps<{ move: Move; busy: boolean }>()
defineEmits<{ confirm: [] }>()
const sitting = useSitting()
const id = useId()
const told = computed(() => {
  const { voice, position, counted } = sitting.value
  return previews(voice, position, props.move, counted)
})
/** A target already shows the first sentence, as a table. */
const shownAbove = computed(() => (props.move.type === 'attack' ? 1 : 0))

/** The key that chose the move must not confirm it by being held down. */
function ignoreRepeat(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault()
}
</script>

<template>
  <StageFoot class="confirm-bar">
    <span :id>
      <b>{{ moveLabel(move, sitting.position) }}</b>
      <span class="sr-only">{{ paragraph(told.slice(0, shownAbove)) }}</span>
      {{ paragraph(told.slice(shownAbove)) }}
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
b {
  display: block;
}
.ui-button {
  min-width: 5.5rem;
}
</style>
