<script setup lang="ts">
import { t } from '../../base/words/i18n.ts'
import UiButton from '../../base/ui/UiButton.vue'
import UiField from '../../base/ui/UiField.vue'
import UiPending from '../../base/ui/UiPending.vue'
import { useNote } from './note.ts'

const { game } = defineProps<{ game: string }>()
const note = useNote(game)
</script>

<template>
  <template v-if="note.text !== undefined">
    <UiField
      v-model="note.text"
      multiline
      rows="8"
      :label="t('chat.note.label')"
      :help="note.error ? undefined : t(`chat.note.${note.text ? note.state : 'help'}`)"
      :error="note.error"
      :maxlength="note.maxLength"
    />
    <UiButton v-if="note.error" icon="refresh" @click="note.retry()">{{ t('ui.retry') }}</UiButton>
  </template>
  <UiPending v-else :error="note.error" @retry="note.retry()" />
</template>
