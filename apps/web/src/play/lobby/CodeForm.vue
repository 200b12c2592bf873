<script setup lang="ts">
import UiButton from '../../base/ui/UiButton.vue'
import UiField from '../../base/ui/UiField.vue'
import { t } from '../../base/words/i18n.ts'

defineProps<{ help?: string; error?: string | null; busy?: boolean }>()
defineEmits<{ find: [code: string] }>()
const typed = defineModel<string>({ default: '' })
</script>

<template>
  <form @submit.prevent="$emit('find', typed)">
    <UiField
      v-model="typed"
      :label="t('lobby.code.label')"
      :help
      :error
      required
      maxlength="40"
      autocomplete="off"
      autocapitalize="characters"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="go"
    >
      <UiButton type="submit" :busy>{{ t('lobby.code.find') }}</UiButton>
    </UiField>
  </form>
</template>
