<script setup lang="ts">
import { useFullscreen } from '@vueuse/core'
import { useGame } from '../../base/api/game.ts'
import { connection } from '../../base/api/socket.ts'
import { keepAwake } from '../../base/ui/awake.ts'
import { useSettings } from '../../base/ui/settings.ts'
import { allowSound } from '../../base/ui/sound.ts'
import { usePageTitle } from '../../base/ui/title.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiNotice from '../../base/ui/UiNotice.vue'
import UiState from '../../base/ui/UiState.vue'
import { t } from '../../base/words/i18n.ts'
import { gameTitle } from '../games/title.ts'
import TelevisedGame from './TelevisedGame.vue'
import TelevisedSeats from './TelevisedSeats.vue'

const { id } = defineProps<{ id: string }>()
const game = useGame(id)
const { view, record, error } = game
const { isSupported, isFullscreen, enter } = useFullscreen()
const settings = useSettings()
keepAwake()
usePageTitle(() => (view.value ? gameTitle(view.value) : ''))
</script>

<template>
  <div class="television" data-television @click="allowSound">
    <TelevisedSeats v-if="view?.status === 'open'" :view />
    <TelevisedGame v-else-if="view && record" :view :record />
    <UiState v-else-if="error" kind="error" :text="error" @retry="game.reload" />
    <UiState v-else-if="view && !view.board" kind="empty" :title="t('game.cancel.table')" />
    <UiState v-else kind="loading" />
    <UiNotice
      v-if="connection === 'offline'"
      class="lost"
      tone="warning"
      icon="offline"
      data-offline
    >
      {{ t('television.lost') }}
    </UiNotice>
    <div class="tools row on-lacquer">
      <UiButton v-if="isSupported && !isFullscreen" variant="quiet" @click="enter">
        {{ t('television.fullScreen') }}
      </UiButton>
      <UiButton
        variant="quiet"
        :icon="settings.sound ? 'sound' : 'muted'"
        :label="t('ui.settings.sound')"
        :aria-pressed="settings.sound"
        @click="settings.sound = !settings.sound"
      />
      <UiButton to="/" variant="quiet" icon="close" :label="t('television.leave')" />
    </div>
  </div>
</template>

<style scoped>
.television {
  /* A hundredth of a wide screen. Whatever is read across the room is sized by it. */
  --unit: min(1vw, 1.78dvh);
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  height: 100dvh;
  overflow: clip;
}
/* The room must see that the table and its clock are no longer the game's. */
.television > .lost {
  position: absolute;
  inset: 0 0 auto;
  z-index: 3;
  padding: 0.6em 1em;
  border-radius: 0;
  box-shadow: var(--shadow);
  font-size: max(1rem, 3 * var(--unit));
  font-weight: 700;
}
.tools {
  position: absolute;
  right: var(--space-2);
  bottom: var(--space-2);
  justify-content: end;
  max-width: 22vw;
  border-radius: var(--radius);
}
@media (orientation: portrait) {
  .television {
    --unit: min(2vw, 1dvh);
  }
  .tools {
    max-width: none;
  }
}
</style>
