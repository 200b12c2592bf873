<script setup lang="ts">
import { useId } from 'vue'
import { isComposing } from './keys.ts'

defineOptions({ inheritAttrs: false })
defineProps<{
  label: string
  help?: string
  error?: string | null
  multiline?: boolean
  hideLabel?: boolean
}>()
const text = defineModel<string>({ default: '' })
const id = useId()

/** The Enter that ends a composition must not send the form. */
function holdEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && isComposing(event) && !event.isComposing) event.preventDefault()
}
</script>

<template>
  <div class="ui-field">
    <label :for="id" :class="{ 'sr-only': hideLabel }">{{ label }}</label>
    <div class="control">
      <component
        :is="multiline ? 'textarea' : 'input'"
        :id
        v-bind="$attrs"
        :value="text"
        :aria-invalid="error ? true : undefined"
        :aria-describedby="help || error ? `${id}-about` : undefined"
        @input="text = ($event.target as HTMLInputElement).value"
        @keydown="holdEnter"
      />
      <slot />
    </div>
    <div v-if="help || error" :id="`${id}-about`" class="small">
      <p v-if="error" class="error" role="alert">{{ error }}</p>
      <p v-if="help" class="muted">{{ help }}</p>
    </div>
  </div>
</template>

<style scoped>
.ui-field {
  display: grid;
  gap: var(--space-1);
  min-width: 0;
}
label {
  font-weight: 600;
}
.control {
  display: flex;
  align-items: start;
  gap: var(--space-2);
}
.control > :first-child {
  flex: 1;
  min-width: 0;
}
.error {
  color: var(--bad);
  font-weight: 600;
}
</style>
