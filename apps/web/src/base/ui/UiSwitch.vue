<script setup lang="ts">
import { useId } from 'vue'

defineProps<{ label: string; help?: string; disabled?: boolean }>()
const on = defineModel<boolean>({ required: true })
const id = useId()
</script>

<template>
  <button
    type="button"
    role="switch"
    class="ui-switch"
    :disabled
    :aria-checked="on"
    :aria-labelledby="id"
    :aria-describedby="help && `${id}-help`"
    @click="on = !on"
  >
    <span class="words">
      <span :id class="label">{{ label }}</span>
      <span v-if="help" :id="`${id}-help`" class="small muted">{{ help }}</span>
    </span>
    <span class="track" />
  </button>
</template>

<style scoped>
.ui-switch {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-3);
  width: 100%;
  min-height: var(--target);
  padding: 0;
  border: 0;
  background: none;
  text-align: start;
}
.ui-switch:disabled {
  opacity: 0.5;
}
.words {
  display: grid;
}
.label {
  font-weight: 600;
}
.track {
  flex: none;
  width: 44px;
  padding: 3px;
  border: 1px solid var(--line-strong);
  border-radius: 13px;
  background: var(--sunken);
}
.track::before {
  content: '';
  display: block;
  width: 18px;
  border: 9px solid var(--line-strong);
  border-radius: 50%;
  transition: translate var(--quick);
}
[aria-checked='true'] .track {
  border-color: var(--lacquer);
  background: var(--lacquer);
}
[aria-checked='true'] .track::before {
  border-color: var(--on-lacquer);
  translate: 18px;
}
</style>
