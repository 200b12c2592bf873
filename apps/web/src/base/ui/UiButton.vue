<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, type RouteLocationRaw } from 'vue-router'
import type { IconName } from './icons.ts'
import UiIcon from './UiIcon.vue'

const props = defineProps<{
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger'
  icon?: IconName
  /** The name of a button that shows only its icon. */
  label?: string
  to?: RouteLocationRaw
  href?: string
  type?: 'button' | 'submit'
  disabled?: boolean
  /** Ignores presses, but keeps the focus. */
  busy?: boolean
  /** The same, without a spinner. */
  held?: boolean
  block?: boolean
}>()
const emit = defineEmits<{ click: [event: MouseEvent] }>()

const element = computed(() => {
  if (props.to) return { is: RouterLink, attributes: { to: props.to } }
  if (props.href) return { is: 'a', attributes: { href: props.href } }
  return { is: 'button', attributes: { type: props.type ?? 'button', disabled: props.disabled } }
})

function press(event: MouseEvent): void {
  if (props.busy || props.held) event.preventDefault()
  else emit('click', event)
}
</script>

<template>
  <component
    :is="element.is"
    v-bind="element.attributes"
    class="ui-button"
    :class="[variant ?? 'secondary', { block, bare: !$slots.default }]"
    :aria-label="label"
    :title="label"
    :aria-disabled="busy || held || undefined"
    @click="press"
  >
    <span v-if="busy" class="spinner" />
    <UiIcon v-else-if="icon" :name="icon" />
    <slot />
  </component>
</template>

<style>
.ui-button {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  min-width: var(--target);
  min-height: var(--target);
  padding: var(--space-1) var(--space-4);
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--surface);
  color: var(--ink);
  font-weight: 600;
  line-height: 1.2;
  text-align: center;
  text-decoration: none;
  transition: translate var(--quick);

  &.primary {
    border-color: transparent;
    background: var(--lacquer);
    color: var(--on-lacquer);
    box-shadow: inset 0 -2px rgb(0 0 0 / 0.22);
  }
  &.quiet {
    border-color: transparent;
    background: none;
  }
  &.danger {
    border-color: var(--bad);
    color: var(--bad);
  }
  &.bare {
    flex: none;
    padding: 0;
  }
  &.block {
    display: flex;
    width: 100%;
  }
  &:disabled {
    opacity: 0.45;
  }
  &:active:not(:disabled) {
    translate: 0 1px;
  }
  @media (hover: hover) {
    &:hover:not(:disabled) {
      background-image: linear-gradient(rgb(140 100 40 / 0.12) 0 0);
    }
  }
}
</style>
