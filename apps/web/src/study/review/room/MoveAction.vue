<script setup lang="ts">
import { legalMoves } from '@nobunaga/engine'
import { computed } from 'vue'
import { t } from '../../../base/words/i18n.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import { useRoom } from '../study/room.ts'

const room = useRoom()
const { study } = room
const swing = computed(() => room.swingAt(study.move))
const hadChoice = computed(() => {
  const before = study.played[study.move - 1]
  return !!room.view.result && !!before && legalMoves(before.position).length > 1
})

function act(event: MouseEvent): void {
  // The end of a double tap finds the same button with another job.
  if (event.detail > 1) return
  if (study.before) study.comparing = true
  else room.jump(() => study.face(study.move))
}
</script>

<!-- From a move to the choice that it was, and from there to what each way leads to. -->
<template>
  <UiButton
    v-if="study.before ? swing : hadChoice"
    class="action"
    :variant="swing ? 'secondary' : 'quiet'"
    :icon="study.before ? 'play' : 'left'"
    :aria-haspopup="study.before ? 'dialog' : undefined"
    data-move-action
    @click="act"
  >
    {{ t(study.before ? 'room.playOut.open' : 'room.move.choice') }}
  </UiButton>
</template>

<style scoped>
.action {
  margin-left: auto;
  padding-inline: var(--space-2);
  font-size: var(--text-sm);
}
</style>
