<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../words/i18n.ts'
import UiButton from './UiButton.vue'
import UiDialog from './UiDialog.vue'

defineOptions({ inheritAttrs: false })
/** A button that asks first. `title` names it, its dialog and the dialog's own button. */
defineProps<{ title: string; text: string }>()
const emit = defineEmits<{ confirm: [] }>()
const open = ref(false)

function confirm(): void {
  open.value = false
  emit('confirm')
}
</script>

<template>
  <UiButton v-bind="$attrs" @click="open = true">{{ title }}</UiButton>
  <UiDialog v-model:open="open" :title>
    <p>{{ text }}</p>
    <slot v-if="open" />
    <template #actions>
      <UiButton variant="quiet" @click="open = false">{{ t('ui.back') }}</UiButton>
      <UiButton variant="primary" data-sure @click="confirm">{{ title }}</UiButton>
    </template>
  </UiDialog>
</template>
