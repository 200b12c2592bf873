<script setup lang="ts" generic="T">
import { computed, useId } from 'vue'

const props = defineProps<{
  label: string
  /** The `help` of the chosen option shows below the group. */
  options: readonly { value: T; label: string; help?: string; lang?: string }[]
  help?: string
  hideLabel?: boolean
  disabled?: boolean
}>()
const chosen = defineModel<T>({ required: true })
const id = useId()
const about = computed(
  () => props.options.find((option) => option.value === chosen.value)?.help ?? props.help,
)
</script>

<template>
  <fieldset class="ui-choices" :disabled :aria-describedby="about && id">
    <legend :class="{ 'sr-only': hideLabel }">{{ label }}</legend>
    <div class="options">
      <label v-for="(option, index) in options" :key="index" :lang="option.lang">
        <input v-model="chosen" type="radio" :name="id" :value="option.value" />
        {{ option.label }}
      </label>
    </div>
    <p v-if="about" :id class="small muted">{{ about }}</p>
  </fieldset>
</template>

<style scoped>
.ui-choices {
  min-width: 0;
  padding: 0;
  border: 0;
}
.ui-choices:disabled {
  opacity: 0.5;
}
legend {
  margin-bottom: var(--space-1);
  padding: 0;
  font-weight: 600;
}
.options {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
}
label {
  position: relative;
  display: grid;
  flex: 1 1 auto;
  place-items: center;
  min-width: var(--target);
  min-height: var(--target);
  padding: var(--space-1) var(--space-3);
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--surface);
  line-height: 1.2;
  text-align: center;
}
label:has(:checked) {
  border-color: var(--ink);
  background: var(--ink);
  color: var(--surface);
  font-weight: 600;
}
input {
  position: absolute;
  inset: -1px;
  width: calc(100% + 2px);
  height: calc(100% + 2px);
  margin: 0;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
}
p {
  margin-top: var(--space-1);
}
@media (forced-colors: active) {
  label:has(:checked) {
    outline: 3px solid Highlight;
  }
}
</style>
