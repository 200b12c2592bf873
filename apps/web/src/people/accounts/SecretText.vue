<script setup lang="ts">
import UiCopy from '../../base/ui/UiCopy.vue'
import UiField from '../../base/ui/UiField.vue'

defineProps<{ label: string; text: string; help?: string }>()
</script>

<template>
  <UiField :model-value="text" :label :help readonly @focus="$event.target.select()">
    <UiCopy :text />
  </UiField>
</template>
