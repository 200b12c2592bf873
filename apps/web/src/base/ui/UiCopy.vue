<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { ref } from 'vue'
import { t } from '../words/i18n.ts'
import { announce } from './announce.ts'
import UiButton from './UiButton.vue'
import UiField from './UiField.vue'

defineOptions({ inheritAttrs: false })
const props = defineProps<{ text: string; label?: string }>()
const state = ref<'ready' | 'copied' | 'refused'>('ready')
const reset = useTimeoutFn(() => (state.value = 'ready'), 2000, { immediate: false })

async function copy(event: MouseEvent): Promise<void> {
  const button = event.currentTarget as HTMLElement
  try {
    await navigator.clipboard.writeText(props.text)
    state.value = 'copied'
  } catch {
    state.value = copyBySelection(button) ? 'copied' : 'refused'
  }
  announce(t(state.value === 'copied' ? 'ui.copied' : 'ui.copyByHand'))
  if (state.value === 'copied') reset.start()
}

/** Plain HTTP on a home network has no clipboard API. */
function copyBySelection(button: HTMLElement): boolean {
  const field = Object.assign(document.createElement('textarea'), {
    value: props.text,
    readOnly: true,
    className: 'sr-only',
  })
  button.after(field)
  field.select()
  const copied = document.execCommand('copy')
  field.remove()
  button.focus()
  return copied
}
</script>

<template>
  <UiButton v-bind="$attrs" :icon="state === 'copied' ? 'check' : 'copy'" @click="copy">
    {{ state === 'copied' ? t('ui.copied') : (label ?? t('ui.copy')) }}
  </UiButton>
  <UiField v-if="state === 'refused'" :model-value="text" :label="t('ui.copyByHand')" readonly />
</template>
