<script setup lang="ts">
import { LIMITS } from '@nobunaga/protocol'
import { useAction } from '../base/api/action.ts'
import UiButton from '../base/ui/UiButton.vue'
import UiField from '../base/ui/UiField.vue'

const props = defineProps<{
  type: 'email' | 'url'
  label: string
  button: string
  help?: string
  hideLabel?: boolean
  /** A failure shows below the field, and leaves what was typed. */
  submit: (address: string) => Promise<unknown>
}>()
const address = defineModel<string>({ default: '' })
const action = useAction()
</script>

<template>
  <form class="stack" @submit.prevent="action.run(() => props.submit(address.trim()))">
    <UiField
      v-model="address"
      :type
      :label
      :help
      :hide-label
      :error="action.error"
      :maxlength="LIMITS.urlLength"
      :autocomplete="type === 'email' ? 'email' : 'off'"
      :placeholder="type === 'email' ? 'name@example.org' : 'https://…'"
      required
    >
      <UiButton type="submit" :busy="action.busy">{{ button }}</UiButton>
    </UiField>
    <slot />
  </form>
</template>
