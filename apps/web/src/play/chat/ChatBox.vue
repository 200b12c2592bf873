<script setup lang="ts">
import { LIMITS } from '@nobunaga/protocol'
import { toRef } from 'vue'
import { useAction } from '../../base/api/action.ts'
import { t } from '../../base/words/i18n.ts'
import { isComposing } from '../../base/ui/keys.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiField from '../../base/ui/UiField.vue'
import type { LiveChat, Spot } from './chat.ts'

const props = defineProps<{ chat: LiveChat; label: string; hideLabel?: boolean; at?: Spot }>()
const draft = toRef(props.chat, 'draft')
const action = useAction()

/** The text stays until it is stored, and whatever was typed meanwhile stays after. */
async function send(): Promise<void> {
  const typed = draft.value
  if (typed.trim() === '') return
  await props.chat.say(typed.trim(), props.at)
  if (draft.value.startsWith(typed)) draft.value = draft.value.slice(typed.length)
}

function sendOnEnter(event: KeyboardEvent): void {
  if (event.shiftKey || isComposing(event)) return
  event.preventDefault()
  void action.run(send)
}
</script>

<template>
  <form @submit.prevent="action.run(send)">
    <UiField
      v-model="draft"
      multiline
      rows="1"
      enterkeyhint="send"
      :label
      :hide-label
      :placeholder="hideLabel ? label : undefined"
      :error="action.error"
      :maxlength="LIMITS.chatLength"
      @keydown.enter="sendOnEnter"
    >
      <UiButton
        type="submit"
        variant="primary"
        icon="send"
        :label="t('chat.send')"
        :busy="action.busy"
      />
    </UiField>
  </form>
</template>

<style scoped>
form :deep(textarea) {
  field-sizing: content;
  min-width: 0;
  max-height: 6lh;
  resize: none;
}
</style>
