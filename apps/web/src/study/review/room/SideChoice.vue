<script setup lang="ts">
import type { Seat } from '@nobunaga/engine'
import { useMediaQuery } from '@vueuse/core'
import { ref } from 'vue'
import { t } from '../../../base/words/i18n.ts'
import UiButton from '../../../base/ui/UiButton.vue'
import UiDialog from '../../../base/ui/UiDialog.vue'
import { useRoom } from '../study/room.ts'

const room = useRoom()
const open = ref(false)
/** A phone's header is full with the places and the tabs. */
const inHeader = useMediaQuery('(min-width: 480px)')
const sides = [null, ...room.view.players.keys()]

function labelOf(side: Seat | null): string {
  if (side === null) return t('room.controls.allHands')
  if (side === room.voice.viewer) return t('room.controls.asYou')
  return t('room.controls.as', { name: room.view.players[side]?.name ?? '' })
}

function choose(side: Seat | null): void {
  room.look.side = side
  open.value = false
}
</script>

<!-- Buttons, as a select or radio buttons would take the arrow keys from the game. -->
<template>
  <Teleport to="#page-tools" defer :disabled="!inHeader">
    <UiButton
      class="side"
      :class="{ chosen: room.look.side !== null }"
      :variant="inHeader ? 'quiet' : 'secondary'"
      icon="eye"
      :label="`${t('room.controls.side')}: ${labelOf(room.look.side)}`"
      aria-haspopup="dialog"
      @click="open = true"
    >
      <span class="truncate small">{{ labelOf(room.look.side) }}</span>
    </UiButton>
  </Teleport>
  <!-- The panel may be hidden while the button is in the header. -->
  <Teleport to="body">
    <UiDialog v-model:open="open" :title="t('room.controls.side')">
      <UiButton
        v-for="side in sides"
        :key="String(side)"
        :icon="side === room.look.side ? 'check' : undefined"
        :aria-pressed="side === room.look.side"
        @click="choose(side)"
      >
        {{ labelOf(side) }}
      </UiButton>
    </UiDialog>
  </Teleport>
</template>

<style scoped>
.side {
  padding-inline: var(--space-2);
}
.side.chosen {
  color: var(--gold-ink);
}
.truncate {
  max-width: 14rem;
}
@media (480px <= width < 700px) {
  .truncate {
    display: none;
  }
}
</style>
