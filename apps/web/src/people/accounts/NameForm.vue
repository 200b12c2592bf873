<script setup lang="ts">
import { LIMITS } from '@nobunaga/protocol'
import { ref } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiField from '../../base/ui/UiField.vue'

const props = defineProps<{
  label: string
  button: string
  variant?: 'primary' | 'secondary'
  help?: string
  /** A failure shows below the field, and leaves what was typed. */
  submit: (name: string) => Promise<unknown>
}>()
const name = ref('')
const blank = ref(false)
const action = useAction()

async function send(): Promise<void> {
  blank.value = name.value.trim() === ''
  if (!blank.value) await action.run(() => props.submit(name.value.trim()))
}
</script>

<template>
  <form @submit.prevent="send">
    <UiField
      v-model="name"
      :label
      :help
      :error="blank ? t('app.name.blank') : action.error"
      :maxlength="LIMITS.nameLength"
      autocomplete="nickname"
      enterkeyhint="go"
    >
      <UiButton type="submit" :variant="variant ?? 'primary'" :busy="action.busy">
        {{ button }}
      </UiButton>
    </UiField>
  </form>
</template>
