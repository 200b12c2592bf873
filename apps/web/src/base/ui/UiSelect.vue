<script setup lang="ts" generic="T">
import { useId } from 'vue'

defineOptions({ inheritAttrs: false })
defineProps<{
  label: string
  options: readonly { value: T; label: string }[]
  help?: string
  hideLabel?: boolean
}>()
const chosen = defineModel<T>({ required: true })
const id = useId()
</script>

<template>
  <div class="ui-select">
    <label :for="id" :class="{ 'sr-only': hideLabel }">{{ label }}</label>
    <select :id v-model="chosen" v-bind="$attrs" :aria-describedby="help && `${id}-help`">
      <option v-for="(option, index) in options" :key="index" :value="option.value">
        {{ option.label }}
      </option>
    </select>
    <p v-if="help" :id="`${id}-help`" class="small muted">{{ help }}</p>
  </div>
</template>

<style scoped>
.ui-select {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
}
label {
  font-weight: 600;
}
</style>
