<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { useMediaQuery } from '@vueuse/core'
import { ref } from 'vue'
import type { LiveGame } from '../../base/api/game.ts'
import UiButton from '../../base/ui/UiButton.vue'
import { t } from '../../base/words/i18n.ts'
import SignalPad from './SignalPad.vue'
import UnderMarket from './UnderMarket.vue'

defineProps<{ game: LiveGame; view: View }>()
/** Signals belong to the game as it stands, which the board must then show. */
const emit = defineEmits<{ use: [] }>()
const open = ref(false)
/** Beside the board there is room for the pad to lie open. */
const wide = useMediaQuery('(min-width: 960px)')

function toggle(): void {
  open.value = !open.value
  if (open.value) emit('use')
}
</script>

<template>
  <section v-if="wide" class="beside" :aria-label="t('signals.title')">
    <p>{{ t('signals.help') }}</p>
    <SignalPad :game :view @signal="emit('use')" />
  </section>
  <Teleport v-else to="#page-tools" defer>
    <UiButton
      variant="quiet"
      icon="flag"
      :label="t('signals.title')"
      :aria-expanded="open"
      data-signal-tool
      @click="toggle"
    />
  </Teleport>
  <UnderMarket v-if="open && !wide" :title="t('signals.title')" @close="open = false">
    <template #head>
      <p>{{ t('signals.help') }}</p>
    </template>
    <SignalPad :game :view />
  </UnderMarket>
</template>

<style scoped>
.beside {
  display: grid;
  gap: var(--space-1);
}
p {
  font-size: var(--text-xs);
  line-height: 1.3;
  text-align: center;
}
</style>
