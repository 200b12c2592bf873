<script setup lang="ts">
import { computed } from 'vue'
import { useSitting } from '../../board/sitting.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import type { Sealing } from './sealing.ts'

const { sealing } = defineProps<{ sealing: Sealing }>()
const sitting = useSitting()
const picking = computed(() => sealing.position.phase !== 'battle')

function open(): void {
  sealing.open()
  sitting.value.focusPrompt()
  scrollTo({ top: 0 })
}
</script>

<template>
  <UiButton v-if="sealing.state === 'offered'" icon="lock" data-choose-ahead @click="open">
    {{ t(picking ? 'sealing.open' : 'sealing.plan') }}
  </UiButton>
</template>
