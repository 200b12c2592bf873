<script setup lang="ts">
import type { ChoiceSwing } from '@nobunaga/bots'
import { t } from '../../../base/words/i18n.ts'
import UiDialog from '../../../base/ui/UiDialog.vue'
import PlayOut from './PlayOut.vue'

defineProps<{ swing: ChoiceSwing }>()
const open = defineModel<boolean>('open', { required: true })
</script>

<template>
  <UiDialog v-model:open="open" :title="t(`room.playOut.${swing.exact ? 'exact' : 'typical'}`)">
    <PlayOut :swing />
  </UiDialog>
</template>
