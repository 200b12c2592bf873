<script setup lang="ts">
import { useCurrentElement } from '@vueuse/core'
import { watch } from 'vue'
import UiCopy from '../../base/ui/UiCopy.vue'
import UiField from '../../base/ui/UiField.vue'

const { text } = defineProps<{ label: string; text: string; help?: string }>()
const root = useCurrentElement<HTMLElement | undefined>()
// It is shown only once, and often below the fold. The centre leaves room for rows that follow it in.
watch([root, () => text], () => root.value?.scrollIntoView({ block: 'center' }), { flush: 'post' })
</script>

<template>
  <UiField :model-value="text" :label :help readonly @focus="$event.target.select()">
    <UiCopy :text />
  </UiField>
</template>
