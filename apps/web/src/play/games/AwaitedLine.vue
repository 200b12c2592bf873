<script setup lang="ts">
import type { View } from '@nobunaga/protocol'
import { computed } from 'vue'
import { listOf, t } from '../../base/words/i18n.ts'
import { awaitedOthers, waitsForViewer } from './seats.ts'

const { view } = defineProps<{ view: View }>()
const names = computed(() => awaitedOthers(view).map(({ name }) => name))
</script>

<template>
  <p v-if="view.waitingFor && names.length > 0" class="awaited small muted" data-awaited>
    {{ t(waitsForViewer(view) ? 'game.alsoAwaited' : 'game.waitingFor', { names: listOf(names) }) }}
  </p>
</template>

<style scoped>
.awaited {
  flex: 1 1 10rem;
  padding-block: var(--space-2);
  overflow-wrap: anywhere;
}
</style>
