<script setup lang="ts">
import { useSitting } from '../../board/sitting.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import type { Sealing } from './sealing.ts'

const { sealing } = defineProps<{ sealing: Sealing }>()
const sitting = useSitting()

function open(): void {
  sealing.open()
  sitting.value.focusPrompt()
  scrollTo({ top: 0 })
}
</script>

<template>
  <UiButton v-if="sealing.state === 'offered'" icon="lock" data-choose-ahead @click="open">
    {{ t('sealing.open') }}
  </UiButton>
</template>
